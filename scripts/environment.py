"""Keeps .venv ready for `start` and `test`. It needs nothing but Python."""

from __future__ import annotations

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def run(extra: str, arguments: list[str]) -> None:
    """Become .venv's Python, in the project's folder, with this extra installed."""
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"Word Poker needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    os.chdir(ROOT)
    _install(extra)
    command = [str(PYTHON), *arguments]
    if os.name == "nt":
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)


def _install(extra: str) -> None:
    wanted = hashlib.sha256(str(ROOT).encode())
    for name in ("pyproject.toml", "requirements.txt"):
        wanted.update((ROOT / name).read_bytes())
    stamp = VENV / f"installed-{extra or 'bot'}"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted.hexdigest():
        return
    print("Setting up .venv. This happens once, and takes about a minute.", file=sys.stderr)
    if not (PYTHON.exists() and any(VENV.glob("installed-*"))):
        fix = "On Debian or Ubuntu, install python3-venv first."
        _step([sys.executable, "-m", "venv", str(VENV)], fix)
    project = f".[{extra}]" if extra else "."
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "-c", "requirements.txt", "-e", project]
    _step(pip, "Check the network, then try again.")
    stamp.write_text(wanted.hexdigest())


def _step(command: list[str], fix: str) -> None:
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{done.stdout}{done.stderr}\nSetting up .venv failed. {fix}")
