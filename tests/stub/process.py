"""The real bot as a separate process, aimed at the stub."""

import asyncio
import os
import signal
import sys
from contextlib import suppress
from pathlib import Path

from tests.stub.server import PATIENCE

ROOT = Path(__file__).resolve().parents[2]
LAUNCHER = Path(__file__).parent / "launcher"


class Process:
    def __init__(self, process, stub):
        self.process, self.stub, self.log = process, stub, ""
        self._reading = asyncio.create_task(self._read())

    async def _read(self):
        while chunk := await self.process.stdout.read(1 << 16):
            self.log += chunk.decode(errors="replace")
            self.stub.changed()
        await self.process.wait()
        self.stub.changed()

    async def logs(self, text):
        await self.stub.until(lambda: text in self.log or self._reading.done())
        assert text in self.log, self.log

    async def status(self, seconds=PATIENCE):
        await asyncio.wait_for(asyncio.shield(self._reading), seconds)
        return self.process.returncode

    def signal(self, number):
        if self.process.returncode is None:
            with suppress(ProcessLookupError):
                os.kill(self.process.pid, number)

    async def kill(self):
        self.signal(signal.SIGKILL)
        await self.status()


class Processes:
    """Starts bots in one folder, and leaves none running."""

    def __init__(self, stub, folder, **settings):
        self.stub, self.folder, self.settings, self.started = stub, folder, settings, []

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        for process in self.started:
            await process.kill()

    async def launch(
        self,
        *arguments,
        program=(sys.executable, "-m", "bot"),
        stderr=asyncio.subprocess.STDOUT,
        **settings,
    ):
        environment = {
            "PATH": os.environ["PATH"],
            "PYTHONPATH": f"{LAUNCHER}{os.pathsep}{ROOT}",
            "PYTHONUTF8": "1",
            "STUB_PORT": str(self.stub.port),
            "DISCORD_TOKEN": self.stub.token,
        }
        process = await asyncio.create_subprocess_exec(
            *program,
            *arguments,
            cwd=self.folder,
            env=environment | self.settings | settings,
            stdin=asyncio.subprocess.DEVNULL,
            stdout=asyncio.subprocess.PIPE,
            stderr=stderr,
        )
        self.started.append(Process(process, self.stub))
        return self.started[-1]

    async def start(self, **settings):
        """Launch a bot, and wait until it is ready."""
        process = await self.launch(**settings)
        await process.logs("Connected as")
        return process

    async def run(self, *arguments, **settings):
        """Run a command to its end, and return its status and all that it said."""
        process = await self.launch(*arguments, **settings)
        return await process.status(), process.log
