"""Bots that start as forks of a process with everything imported, which is most of a start."""

import asyncio
import multiprocessing
import os
import sys
from multiprocessing.connection import Connection

from tests.stub.process import Process, Processes

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(
    [
        *(
            "tests.stub.endurance",
            "tests.databases",
            "bot.cli.connect",
            "bot.gateway.serving",
            "bot.pictures.drawing",
        ),
        *("uvloop", "psycopg", "sqlalchemy.dialects.postgresql", "sqlalchemy.dialects.sqlite"),
    ]
)


class Forks(Processes):
    async def launch(self) -> Process:
        stub = {"STUB_PORT": str(self.stub.port), "DISCORD_TOKEN": self.stub.token}
        ours, theirs = _FORKS.Pipe(duplex=False)
        with ours, theirs:
            fork = _FORKS.Process(target=_run, args=(self.folder, stub | self.settings, theirs))
            fork.start()
            output = asyncio.StreamReader()
            await asyncio.get_running_loop().connect_read_pipe(
                lambda: asyncio.StreamReaderProtocol(output), os.fdopen(os.dup(ours.fileno()))
            )
        self.started = [Process(_AsSubprocess(fork, output), self.stub)]
        return self.started[0]


class _AsSubprocess:
    def __init__(self, fork: multiprocessing.Process, output: asyncio.StreamReader) -> None:
        self._fork, self.pid, self.stdout = fork, fork.pid, output

    @property
    def returncode(self) -> int | None:
        return self._fork.exitcode

    async def wait(self) -> None:
        await asyncio.to_thread(self._fork.join)


def _run(folder: str, settings: dict[str, str], output: Connection) -> None:
    import discord

    from bot.__main__ import main
    from tests.stub.launcher.sitecustomize import aim

    os.chdir(folder)
    os.environ.update(settings)
    sys.stdout = sys.stderr = os.fdopen(output.fileno(), "w", closefd=False)
    aim(discord)
    del sys.argv[1:]
    main()
