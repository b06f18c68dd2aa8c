"""The examples in the README and the manual are run."""

import doctest
import re
import shlex

import pytest

import scoring
import scoring.cards
from bot.cli.app import app
from bot.features.run.rules.course import TARGETS
from bot.features.run.rules.jokers import JOKERS
from bot.language.catalogue import language
from bot.messaging.markup import Usage
from bot.play.achievements import Badge
from bot.play.views import badges
from tests.stub.process import ROOT
from tests.terminal import wordpoker

PAGES = [
    *(ROOT / name for name in ("README.md", "CHANGELOG.md", "CONTRIBUTING.md")),
    *sorted(ROOT.glob("docs/*.md")),
]


def blocks(syntax):
    fence = re.compile(rf"^```{syntax}\n(.*?)^```", re.MULTILINE | re.DOTALL)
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
        for target in re.findall(r'(?:\]\(|src=")(?!https:)([^)#"]+)', page.read_text("utf-8")):
            assert (page.parent / target).exists(), (page.name, target)


def reference_row(command):
    typed = command.outlined(language(), Usage("!poker")).replace("|", r"\|")
    fields = [each.name if each.required else f"[{each.name}]" for each in command.options]
    summary = command.worded(language(), command.summary)
    slash = " ".join([command.name, *fields]) if command.in_slash else f"help {command.name}"
    return f"| {typed} | `{slash}` | {summary} |"


async def test_the_command_reference_is_what_the_features_declare(club):
    page = (ROOT / "docs/commands.md").read_text("utf-8")
    rows = page.partition("| Typed | Slash | Does |\n|---|---|---|\n")[2].partition("\n\n")[0]
    assert rows.splitlines() == list(map(reference_row, club.commands))
    for command in app.registered_commands:
        assert re.search(
            rf"^\|.*`{command.name or command.callback.__name__}\b", page, re.MULTILINE
        )


def test_every_setting_is_documented_and_in_the_example():
    source = (ROOT / "bot/hosting/settings.py").read_text("utf-8")
    names = set(re.findall(r'(?:\.get|_number|_link)\("([A-Z_]+)"', source))
    assert names == set(re.findall(r"([A-Z_]+)=", (ROOT / ".env.example").read_text("utf-8")))
    assert all(f"`{name}`" in (ROOT / "docs/hosting.md").read_text("utf-8") for name in names)


def test_the_public_names_are_those_in_the_manual():
    page = (ROOT / "docs/library.md").read_text("utf-8")
    for name in (*scoring.__all__, *scoring.cards.__all__):
        assert re.search(rf"\b{name}\b", page), name


def test_the_tables_of_jokers_and_badges_are_the_games_own():
    say = language()
    pages = "".join((ROOT / f"docs/{name}.md").read_text("utf-8") for name in ("run", "record"))
    rows = [f"| {each.name} | {each.line} |" for each in JOKERS.values()]
    rows += [f"| {badges.name(say, each)} | {badges.feat(say, each)} |" for each in Badge]
    rows.append(f"| Target | {' | '.join(map(str, TARGETS))} |")
    assert [row for row in rows if row not in pages] == []
