"""The subcommands of `wordpoker`."""

import io
import re
import sys
from typing import Annotated

import typer

from bot import __version__
from bot.hosting.errors import SetupError
from scoring import BadWordFile, languages

Words = Annotated[list[str] | None, typer.Argument()]
AsJson = Annotated[bool, typer.Option("--json", help="Print it as data.")]

app = typer.Typer(
    help="Five-letter words as poker hands. With no command, connects the bot to Discord.",
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def run() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # Not every terminal has ♠ or •.
    try:
        app(prog_name="wordpoker")
    except (SetupError, BadWordFile) as error:
        sys.exit(str(error))


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"wordpoker {__version__}")
        raise typer.Exit


def _channel_id(text: str) -> int:
    found = re.fullmatch(r"(?:<#|https://\S+/channels/\d+/)?([1-9]\d{0,19})>?", text.strip())
    if not found:
        raise typer.BadParameter("give the number from Copy Channel ID, or the channel's link")
    return int(found[1])


def _language_code(text: str) -> str:
    if (code := text.strip().lower()) not in languages():
        raise typer.BadParameter(f"choose one of {', '.join(languages())}")
    return code


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", help="Print the version.", callback=_print_version)
    ] = False,
) -> None:
    """Declare the options that come before any command."""


@app.command()
def judge(
    words: Annotated[list[str] | None, typer.Argument(help="One to ten words.")] = None,
    winner: Annotated[bool, typer.Option("--winner", help="Print only the winning word.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print the verdict as data.")] = False,
    language: Annotated[
        str,
        typer.Option(help="Whose alphabet ranks the words.", metavar="CODE", parser=_language_code),
    ] = "en",
) -> None:
    """Judge words. With none, judge one a,b duel per line of standard input."""
    from bot.cli import judging

    if winner and as_json:
        raise typer.BadParameter("choose --winner or --json, not both")
    style: judging.Style = "winner" if winner else "json" if as_json else "prose"
    if words:
        succeeded = judging.judge_words(" ".join(words), style, language)
    else:
        succeeded = judging.judge_stdin(style, language)
    raise typer.Exit(0 if succeeded else 1)


@app.command()
def chat(
    messages: Annotated[
        list[str] | None, typer.Argument(help="Lines to send, each quoted.")
    ] = None,
    browser: Annotated[bool, typer.Option("--browser", help="Chat in a web page.")] = False,
    port: Annotated[int | None, typer.Option(help="The page's port.", min=1, max=65535)] = None,
    players: Annotated[
        int, typer.Option(help="Add so many players, who play by themselves.", min=0, max=40)
    ] = 0,
    language: Annotated[
        str,
        typer.Option(
            help="That of the server and its players.", metavar="CODE", parser=_language_code
        ),
    ] = "en",
) -> None:
    """Talk to the real bot in a pretend server: no token, and nothing is kept."""
    import asyncio
    from importlib.util import find_spec

    if find_spec("simcord") is None:
        raise SetupError('The chat needs simcord. In the project folder: pip install ".[chat]"')
    if browser:
        from bot.cli.chat.browser import serve_page

        asyncio.run(serve_page(messages or [], port, players, language))
    else:
        from bot.cli.chat.terminal import run_chat

        raise typer.Exit(0 if asyncio.run(run_chat(messages or [], players, language)) else 1)


@app.command()
def doctor(
    channel: Annotated[
        int | None,
        typer.Option(
            help="Also post, edit and delete in this channel.", metavar="ID", parser=_channel_id
        ),
    ] = None,
) -> None:
    """Check the settings, word files, database and Discord app, and print the invite link."""
    import asyncio

    from bot.cli.doctor import doctor

    raise typer.Exit(0 if asyncio.run(doctor(channel)) else 1)


@app.command()
def status(as_json: AsJson = False) -> None:
    """Count the servers, players, games and undelivered messages in the database."""
    from bot.cli.status import status

    status(as_json)


@app.command()
def backup(
    file: Annotated[str, typer.Argument(help="A new file, or - for standard output.")],
) -> None:
    """Copy the database to a file. The bot may keep running."""
    from bot.cli.backup import back_up

    back_up(file)


@app.command()
def restore(
    file: Annotated[str, typer.Argument(help="A file that backup made, or - for standard input.")],
) -> None:
    """Fill an empty database, SQLite or PostgreSQL, from a backup."""
    from bot.cli.backup import restore

    restore(file)


def _add_card_command(name: str, summary: str, has_json: bool = False) -> None:
    def with_json(words: Words = None, as_json: AsJson = False) -> None:
        from bot.cli import cards

        # The shell has already told apart names that hold spaces.
        text = (", " if name == "cut" else " ").join(words or ())
        raise typer.Exit(0 if cards.run(name, text, as_json) else 1)

    def without_json(words: Words = None) -> None:
        with_json(words)

    add = app.command(name, help=summary, rich_help_panel="The card table")
    add(with_json if has_json else without_json)


_add_card_command("cards", "Name or compare hands: cards AhKh vs QsQd on 2h 7h Jc", has_json=True)
_add_card_command("equity", "Hold'em or Omaha chances: equity AKs vs QQ+", has_json=True)
_add_card_command("deal", "Deal from a shuffled deck: deal, deal 7 jokers, deal holdem")
_add_card_command("cut", "Draw a card each: cut Ann Ben Chi")
_add_card_command("odds", "How rare each hand is, in words and in cards")
_add_card_command("why", "Prove that one hand beats another: why full house vs pair")
