"""`wordpoker`, run as a user would."""

import os
import subprocess
import sys

from tests.stub.process import ROOT


def wordpoker(*arguments, stdin=b"", cwd=ROOT, **settings):
    done = subprocess.run(
        [sys.executable, "-m", "bot", *arguments],
        input=stdin,
        capture_output=True,
        cwd=cwd,
        env={"PATH": os.environ["PATH"], "PYTHONPATH": str(ROOT), "PYTHONUTF8": "1", **settings},
        timeout=60,
    )
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    return done
