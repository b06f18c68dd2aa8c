"""The examples in the README and the manual are run."""

import doctest
import re
import shlex

import pytest

from tests.stub.process import ROOT
from tests.terminal import wordpoker

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def blocks(language):
    fence = re.compile(rf"^```{language}\n(.*?)^```", re.MULTILINE | re.DOTALL)
    return [block for page in PAGES for block in fence.findall(page.read_text("utf-8"))]


SESSIONS = [
    example for block in blocks("console") for example in re.findall(r"\$ (.*)\n([^$]*)", block)
]


@pytest.mark.parametrize(("command", "shown"), SESSIONS, ids=[each[0] for each in SESSIONS])
def test_a_terminal_example_prints_what_is_shown(command, shown):
    program, *arguments = shlex.split(command)
    assert program in ("scripts/start", "wordpoker")
    assert wordpoker(*arguments).stdout.strip() == shown.strip()


def test_the_python_examples_print_what_is_shown():
    examples = doctest.DocTestParser().get_doctest("".join(blocks("pycon")), {}, "docs", None, 0)
    results = doctest.DocTestRunner().run(examples)
    assert results.attempted > 0
    assert results.failed == 0


def test_links_between_pages_lead_somewhere():
    for page in PAGES:
        for target in re.findall(r"\]\((?!https:)([^)#]+)", page.read_text("utf-8")):
            assert (page.parent / target).exists(), (page.name, target)
