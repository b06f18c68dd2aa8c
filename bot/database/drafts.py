"""A scratch file for private data, which does not outlive the process that made it."""

import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

# Its input closes when this process is done or dies, even by a signal that cannot be caught.
_JANITOR = "import shutil, sys; sys.stdin.read(); shutil.rmtree(sys.argv[1], ignore_errors=True)"


@contextmanager
def draft_in(parent: Path | None) -> Iterator[Path]:
    """Yield an empty file in a hidden folder here, or among the system's temporary files."""
    with TemporaryDirectory(prefix=".wordpoker-", dir=parent) as folder:
        janitor = [sys.executable, "-I", "-S", "-c", _JANITOR, folder]
        with subprocess.Popen(janitor, stdin=subprocess.PIPE, start_new_session=True):
            draft = Path(folder, "backup.db")
            draft.touch(0o600)
            yield draft
