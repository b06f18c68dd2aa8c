"""Backups through pipes, onto full disks, and under signals."""

import asyncio
import resource
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from tests.databases import open_migrated
from tests.stub.process import ROOT
from tests.stub.server import PATIENCE

pytestmark = pytest.mark.exhaustive

ROWS = 50_000


@pytest.fixture
async def folder(tmp_path):
    """A folder with a database of some size, and a place for temporary files."""
    (tmp_path / "tmp").mkdir()
    async with open_migrated(tmp_path / "data/wordpoker.db") as database:
        await database.write(
            lambda connection: connection.exec_driver_sql(
                f"WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {ROWS}) "
                "INSERT INTO word_scores SELECT i, 'en', 'APPLE', 1 FROM n"
            )
        )
    return tmp_path


def start(folder, *arguments, database="data/wordpoker.db", **options):
    settings = {
        "PYTHONPATH": ROOT,
        "TMPDIR": folder / "tmp",
        "DATABASE_URL": f"sqlite:///{database}",
    }
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    command = [sys.executable, "-m", "bot", *arguments]
    return subprocess.Popen(command, cwd=folder, env=settings, **pipes | options)


def drafts(folder):
    return list(folder.rglob(".wordpoker-*"))


def rows_in(path):
    with closing(sqlite3.connect(path)) as file:
        return file.execute("SELECT count(*) FROM word_scores").fetchone()[0]


def test_a_backup_goes_through_a_pipe_in_silence_and_comes_back(folder):
    saved, said = start(folder, "backup", "-").communicate()
    assert (saved[:15], said) == (b"SQLite format 3", b"")
    for broken in (saved[: len(saved) // 2], b"", b"Running on a dyno\n" + saved):
        _, said = start(folder, "restore", "-", database="new.db").communicate(broken)
        assert said.startswith(b"Standard input is ")
        assert not (folder / "new.db").exists()
    start(folder, "restore", "-", database="new.db").communicate(saved)
    assert (rows_in(folder / "new.db"), drafts(folder)) == (ROWS, [])


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGKILL])
@pytest.mark.parametrize("command", ["backup", "restore"])
async def test_an_interruption_leaves_no_copy_that_others_can_read(folder, command, number):
    async def until(condition):
        async with asyncio.timeout(PATIENCE):
            while not await asyncio.to_thread(condition):
                pass

    # Neither can finish: nobody reads the one's output, or ends the other's input.
    with start(folder, command, "-") as process:
        if command == "restore":
            process.stdin.write(bytes(1 << 20))
        await until(lambda: any(each.stat().st_size for each in folder.glob("tmp/*/backup.db")))
        process.send_signal(number)
        assert process.wait(PATIENCE) != 0
        assert (b"interrupted" in process.stderr.read()) == (number != signal.SIGKILL)
    modes = [each.stat().st_mode & 0o777 for each in drafts(folder)]
    assert modes == ([0o700] if number == signal.SIGKILL else [])


@pytest.mark.parametrize(
    ("arguments", "blamed"),
    [
        (("backup", "saved.db"), "saved.db cannot be written"),
        (("backup", "-"), "tmp cannot be written"),
        (("restore", "data/wordpoker.db"), "tmp cannot be written"),
    ],
)
def test_a_full_destination_is_named(folder, arguments, blamed):
    def fill_the_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (400_000, 400_000))

    said = start(folder, *arguments, preexec_fn=fill_the_disk).communicate()[1].decode()
    assert blamed in said
    assert "DATABASE_URL" not in said
    assert (drafts(folder), (folder / "saved.db").exists()) == ([], False)


def test_a_reader_that_goes_away_is_reported_in_a_sentence(folder):
    with start(folder, "backup", "-") as process:
        process.stdout.close()
        said = process.stderr.read().decode()
    assert (process.returncode, said) == (
        1,
        "Standard output cannot be written (Broken pipe). The backup is incomplete.\n",
    )
