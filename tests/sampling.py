"""Checks that are sampled by default, and run in full under `--exhaustive`."""

import pytest
from hypothesis import settings


def exhaustive(*cases):
    """Return cases for `parametrize` that only `--exhaustive` runs. A tuple is several values."""
    return [
        pytest.param(*(case if isinstance(case, tuple) else [case]), marks=pytest.mark.exhaustive)
        for case in cases
    ]


def examples(count):
    """Have hypothesis try this many examples under `--exhaustive`, or else a fifth of them."""
    in_full = settings.get_current_profile_name() == "exhaustive"
    return settings(max_examples=count if in_full else count // 5)
