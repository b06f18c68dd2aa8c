"""A server's settings, and the question asked before its boards are erased."""

from dataclasses import replace
from datetime import datetime

from bot.features.settings import mistakes
from bot.language.catalogue import DEFAULT, Language
from bot.messaging.markup import Usage, bold, lines, sentences, small_print, timestamp
from bot.messaging.prompts import confirmation
from bot.messaging.reply import Reply
from bot.messaging.spelling import quoted
from bot.servers.server import RECAP_TIME, Server
from bot.servers.views import channel_list, role_fault, role_tag
from scoring.wording import later

RECAP_AT = f"{RECAP_TIME:%H:%M}"

_EVERY = (
    *(later("Mondays"), later("Tuesdays"), later("Wednesdays"), later("Thursdays")),
    *(later("Fridays"), later("Saturdays"), later("Sundays")),
)


def settings(
    say: Language, usage: Usage, server: Server, boards_allowed: bool, saved: bool, now: datetime
) -> Reply:
    channels, recap = channel_list(server.channels), server.recap_channel_id
    boards = say("Boards: on") if server.boards else say("Boards: off")
    text = lines(
        bold(say("Settings saved") if saved else say("Settings")),
        say("Language: {language}", language=say.name_of(server.language)),
        say("Channels: {channels}", channels=channels) if channels else say("Channels: all"),
        boards if boards_allowed else say("Boards: off, by the bot's owner"),
        say("Time zone: `{zone}`", zone=server.time_zone),
        say("Daily recap: at {time} in {channel}", time=RECAP_AT, channel=channel_list([recap]))
        if recap
        else say("Daily recap: off"),
        _weekly(say, server, now),
        small_print(say("That isn't one of my channels, so only its buttons will work there."))
        if server.weekly and server.channels and server.weekly.channel_id not in server.channels
        else None,
        say("Champion's role: {role}", role=role_tag(server.role_id))
        if server.role_id
        else say("Champion's role: none"),
        small_print(say("{help} shows how to change them.", help=usage("help settings"))),
        None
        if boards_allowed
        else small_print(say("Nothing is stored here, so they last until I restart.")),
    )
    return Reply(text, private=True)


def _weekly(say: Language, server: Server, now: datetime) -> str:
    if server.weekly is None:
        return say("Weekly tournament: off")
    weekday, at, channel_id = server.weekly
    return say(
        "Weekly tournament: {days} at {time} in {channel}, next {when}",
        days=say(_EVERY[weekday]),
        time=f"{at:%H:%M}",
        channel=channel_list([channel_id]),
        when=timestamp(server.next_at(at, now, weekday)),
    )


def now_speaking(say: Language, usage: Usage) -> Reply:
    text = say(
        "This server now plays in {language}. {help} shows how, and {back} changes back.",
        language=say.name_of(say.code),
        help=usage("help"),
        back=usage(f"settings language {DEFAULT}"),
    )
    return Reply(text)


def open_one_stands(say: Language) -> str:
    return say("A weekly tournament that is already open goes ahead, unless you press its **End**.")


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
                "{reset} alone. For one player, use {mod}. Anyone can erase their own data "
                "with {forget}.",
                mod=usage("mod reset @someone"),
                reset=usage("settings reset"),
                forget=usage("forget"),
            )
        case mistakes.VagueTimeZone(typed, places):
            return say(
                "I need a place for {typed}, so that I can follow its clocks. Try {places}.",
                typed=quoted(say, typed),
                places=say.one_of(
                    [usage(f"settings timezone {places[0]}"), *(f"`{each}`" for each in places[1:])]
                ),
            )
        case mistakes.NeedsDayAndTime(stray):
            return sentences(
                stray and say("I don't know {typed} here.", typed=quoted(say, stray)),
                say(
                    "Give a day and a time, as in {example}, or `off`.",
                    example=usage("settings tournament friday 20:00 #channel"),
                ),
            )
        case mistakes.NotARole(""):
            return say("Name a role, or `off`. Type @ and pick one from the list.")
        case mistakes.NotARole(typed):
            return say(
                "{typed} isn't a role of this server. Type @ and pick one from the list.",
                typed=quoted(say, typed),
            )
        case mistakes.UnfitRole(fault, role_id):
            return role_fault(say, fault, role_id)
        case mistakes.NotAChannel(""):
            return say("Name a channel. Type # and pick one from the list.")
        case mistakes.NotAChannel(typed):
            return say(
                "{typed} isn't a channel of this server. Type # and pick one from the list.",
                typed=quoted(say, typed),
            )
        case mistakes.UnknownTimeZone(""):
            return say("Name a time zone. Try a region and city, like `Europe/Paris`.")
        case mistakes.UnknownTimeZone(typed, suggestion):
            return say(
                "I don't know the time zone {typed}. Try a region and city, like `{zone}`.",
                typed=quoted(say, typed),
                zone=suggestion or "Europe/Paris",
            )
    return None
