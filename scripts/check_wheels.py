"""Fail unless every production pin has a wheel for each processor and each Python.

Neither the slim image nor a Raspberry Pi has a compiler.
"""

import subprocess
import sys
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from packaging.requirements import Requirement

PINS = Path(__file__).parents[1] / "requirements.txt"
PROCESSORS = ("x86_64", "aarch64")
OLDEST_AND_NEWEST_PYTHON = ("3.11", "3.15")


def pins_for(python: str) -> list[str]:
    """Return the pins without their markers, which pip would judge by the Python that runs it."""
    lines = (line for line in PINS.read_text().splitlines() if not line.startswith("#"))
    target = {"python_version": python, "sys_platform": "linux"}
    return [
        f"{pin.name}{pin.specifier}"
        for pin in map(Requirement, lines)
        if not pin.marker or pin.marker.evaluate(target)
    ]


def main() -> None:
    download = [sys.executable, "-m", "pip", "download", "-q", "--no-deps", "--only-binary=:all:"]
    with TemporaryDirectory() as folder:
        for processor, python in product(PROCESSORS, OLDEST_AND_NEWEST_PYTHON):
            target = [f"--platform=manylinux{libc}_{processor}" for libc in ("2014", "_2_28")]
            target += [f"--python-version={python}", f"--dest={folder}"]
            if subprocess.call([*download, *target, *pins_for(python)]):
                sys.exit(f"A pin has no wheel for Python {python} on {processor}.")


if __name__ == "__main__":
    main()
