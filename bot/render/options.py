"""A server's settings, and the questions asked before anything is erased."""

from bot.games.server import Server
from bot.render.reply import Button, Download, Reply
from bot.render.text import Usage, lines


def channel_list(channel_ids: tuple[int, ...]) -> str:
    return ", ".join(f"<#{channel_id}>" for channel_id in channel_ids)


def settings(server: Server, boards_allowed: bool, saved: bool, usage: Usage) -> Reply:
    recap = server.recap_channel_id
    boards = ("on" if server.boards else "off") if boards_allowed else "off, by the bot's owner"
    text = lines(
        "**Settings saved**" if saved else "**Settings**",
        f"Channels: {channel_list(server.channels) or 'all'}",
        f"Boards: {boards}",
        f"Time zone: `{server.time_zone}`",
        f"Daily recap: {f'at 09:00 in <#{recap}>' if recap else 'off'}",
        f"-# {usage('help settings')} shows how to change them.",
        None if boards_allowed else "-# Nothing is stored here, so they last until I restart.",
    )
    return Reply(text, private=True)


def in_private(action_id: str) -> Reply:
    return Reply("This is private, so press the button to go on.", (Button("Continue", action_id),))


def confirm_reset(asker_id: int) -> Reply:
    return _confirm(
        "This erases every rating, board and finished round in this server, for good.",
        Button("Reset the boards", f"reset-now:{asker_id}", danger=True),
    )


def was_reset() -> Reply:
    return Reply("The boards are empty, and everyone starts afresh.", private=True, replaces=True)


def confirm_forget(asker_id: int) -> Reply:
    return _confirm(
        "This forfeits your open rounds, and erases your ratings, words and streaks in every "
        "server, for good. Your opponents keep their own records.",
        Button("Erase my data", f"forget-now:{asker_id}", danger=True),
    )


def was_forgotten() -> Reply:
    return Reply("Your data is erased. You're welcome back any time.", private=True, replaces=True)


def kept() -> Reply:
    return Reply("Nothing was changed.", private=True, replaces=True)


def export(download: Download) -> Reply:
    return Reply("Here is everything that I store about you.", download=download, private=True)


def _confirm(warning: str, button: Button) -> Reply:
    return Reply(f"{warning} Are you sure?", (button, Button("Cancel", "cancel")), private=True)
