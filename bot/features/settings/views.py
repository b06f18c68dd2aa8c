"""A server's settings, and the question asked before its boards are erased."""

from dataclasses import replace

from bot.features.settings import mistakes
from bot.language.catalogue import Language
from bot.messaging.markup import Usage, bold, lines, small_print
from bot.messaging.prompts import confirmation
from bot.messaging.reply import Reply
from bot.messaging.spelling import quoted
from bot.servers.server import RECAP_TIME, Server
from bot.servers.views import channel_list

RECAP_AT = f"{RECAP_TIME:%H:%M}"


def settings(
    say: Language, usage: Usage, server: Server, boards_allowed: bool, saved: bool
) -> Reply:
    channels, recap = channel_list(server.channels), server.recap_channel_id
    boards = say("Boards: on") if server.boards else say("Boards: off")
    text = lines(
        bold(say("Settings saved") if saved else say("Settings")),
        say("Channels: {channels}", channels=channels) if channels else say("Channels: all"),
        boards if boards_allowed else say("Boards: off, by the bot's owner"),
        say("Time zone: `{zone}`", zone=server.time_zone),
        say("Daily recap: at {time} in {channel}", time=RECAP_AT, channel=channel_list([recap]))
        if recap
        else say("Daily recap: off"),
        small_print(say("{help} shows how to change them.", help=usage("help settings"))),
        None
        if boards_allowed
        else small_print(say("Nothing is stored here, so they last until I restart.")),
    )
    return Reply(text, private=True)


def confirm_reset(say: Language, asker_id: int, saved: bool) -> Reply:
    question = say(
        "This erases every rating, board and finished round in this server, for good. Are you sure?"
    )
    cancel_id = f"reset-never:{asker_id}" if saved else "cancel"
    return confirmation(say, question, say("Reset the boards"), f"reset-now:{asker_id}", cancel_id)


def not_reset(say: Language, saved: Reply) -> Reply:
    kept = say("Nothing was erased, but your other changes stand.")
    return replace(saved, text=lines(kept, saved.text), replaces=True)


def was_reset(say: Language) -> Reply:
    return Reply(
        say("The boards are empty, and everyone starts afresh."), private=True, replaces=True
    )


def refusal(error: Exception, say: Language, usage: Usage) -> str | None:
    match error:
        case mistakes.CannotPost(channel_ids):
            return say(
                "I can't post in {channels}. Let me send there, or pick another.",
                channels=channel_list(channel_ids),
            )
        case mistakes.ResetIsForAll():
            return say(
                "A reset is for the whole server, and can't be narrowed. If you mean that, send "
                "{reset} alone. Anyone can erase their own data with {forget}.",
                reset=usage("settings reset"),
                forget=usage("forget"),
            )
        case mistakes.VagueTimeZone(typed, places):
            return say(
                "I need a place for {typed}, so that I can follow its clocks. Try {places}.",
                typed=quoted(typed),
                places=say.one_of(
                    [usage(f"settings timezone {places[0]}"), *(f"`{each}`" for each in places[1:])]
                ),
            )
        case mistakes.NotAChannel(""):
            return say("Name a channel. Type # and pick one from the list.")
        case mistakes.NotAChannel(typed):
            return say(
                "{typed} isn't a channel of this server. Type # and pick one from the list.",
                typed=quoted(typed),
            )
        case mistakes.UnknownTimeZone(""):
            return say("Name a time zone. Try a region and city, like `Europe/Paris`.")
        case mistakes.UnknownTimeZone(typed, suggestion):
            return say(
                "I don't know the time zone {typed}. Try a region and city, like `{zone}`.",
                typed=quoted(typed),
                zone=suggestion or "Europe/Paris",
            )
    return None
