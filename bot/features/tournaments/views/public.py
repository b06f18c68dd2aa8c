"""A tournament's messages in its channel."""

from bot.features.tournaments.rules.tournament import Phase, Tournament
from bot.features.tournaments.views import results
from bot.language.catalogue import Language
from bot.messaging.card import GAME
from bot.messaging.controls import Button
from bot.messaging.markup import bold, display_name, lines, sentences, small_print, timestamp
from bot.messaging.reply import Reply
from bot.play.game import State
from bot.play.match import Match
from bot.play.secret_racks import action_id
from bot.play.views import messages, racks, twists

ENTER = "rack-enter"
"""The action of the Enter word button."""
NAMED = 12
"""A lobby names this many of its latest players."""


def live_message(say: Language, match: Match[Tournament]) -> Reply:
    tournament = match.game
    if tournament.phase is Phase.LOBBY:
        return _lobby(say, match)
    if tournament.phase is Phase.RACK:
        return _rack(say, match)
    if tournament.has_begun:
        return Reply(small_print(say("Rack {number} is closed.", number=tournament.number)))
    return Reply(without_result(say, tournament))


def begun(say: Language, match: Match[Tournament]) -> Reply:
    text = say.plural(
        "The tournament has begun, with {count} player.",
        "The tournament has begun, with {count} players.",
        match.game.player_count,
    )
    return Reply(lines(text, _terms(say, match.game)))


def notice(say: Language, match: Match[Tournament]) -> Reply:
    """Return the standings after a rack, or the call a minute before a set time."""
    tournament = match.game
    if tournament.phase is Phase.PAUSE:
        return results.after_rack(say, match)
    text = say("Your tournament starts {when}.", when=timestamp(tournament.closes_at))
    return Reply(text, pings=tuple(each.player_id for each in tournament.people if each.player_id))


def result(say: Language, match: Match[Tournament]) -> Reply | None:
    tournament = match.game
    if not tournament.has_begun:  # The lobby's own message says how it ended.
        return None
    if tournament.phase in (Phase.FINISHED, Phase.CUT_SHORT) and results.placed(tournament):
        return results.final(say, match)
    return Reply(without_result(say, tournament))


def weekly_reminder(say: Language, tournament: Tournament) -> Reply:
    when = timestamp(tournament.closes_at)
    text = say("The weekly tournament starts {when}. Press **Join** above.", when=when)
    return Reply(text, (Button(say("Stop reminding me"), "remind:off"),))


def weekly_waits(say: Language) -> Reply:
    return Reply(say("The weekly tournament will open here as soon as this one has ended."))


def play(say: Language, match: Match[Tournament]) -> Button:
    return Button(say("Play"), f"rack:{match.id}", primary=True)


def without_result(say: Language, tournament: Tournament) -> str:
    if tournament.state is State.INTERRUPTED:
        return messages.interrupted(say)
    match tournament.phase:
        case Phase.MISSED:
            return small_print(say("This tournament has lapsed: I was down at its time. Sorry."))
        case Phase.LAPSED if tournament.timed:
            return small_print(
                say("This tournament has lapsed: it needed two players at its time.")
            )
        case Phase.LAPSED:
            return small_print(say("This tournament has lapsed: nobody started it."))
        case Phase.CANCELLED:
            return say("A moderator has cancelled the tournament. It counts for nothing.")
    if tournament.scored:
        return say("The tournament is over, with no champion: it needed words from two players.")
    return say("The tournament is called off.")


def _lobby(say: Language, match: Match[Tournament]) -> Reply:
    tournament, id, host, closes_at = match.game, match.id, match.game.host, match.game.closes_at
    text = lines(
        say("{host} opens a **tournament**.", host=bold(display_name(say, host.name)))
        if host
        else say("The **weekly tournament** is open."),
        _terms(say, tournament),
        say("Everyone plays each rack at once. A word scores up to 100, and the best total wins."),
        _players(say, tournament),
        say(
            "It starts at {time}, {when}.",
            time=timestamp(closes_at, "t"),
            when=timestamp(closes_at),
        )
        if tournament.timed
        else say("The host presses **Start**, or it lapses {when}.", when=timestamp(closes_at)),
    )
    buttons = (
        Button(say("Join"), f"enrol:{id}", primary=True, disabled=tournament.is_full),
        Button(say("Start"), f"begin:{id}", primary=not tournament.timed),
        Button(say("Leave"), f"drop:{id}"),
        *[Button(say("Remind me"), "remind:on")] * tournament.weekly,
        Button(say("End"), f"halt:{id}"),
    )
    return Reply(text, buttons, card=GAME)


def _terms(say: Language, tournament: Tournament) -> str:
    count, seconds, plain, twist = tournament.terms
    length = say.plural(
        "{count} rack, of {seconds} seconds.",
        "{count} racks, {seconds} seconds each.",
        count,
        seconds=seconds,
    )
    if twist:
        return lines(length, twists.announced(say, twist))
    return sentences(length, None if plain or count == 1 else say("Twists take turns."))


def _players(say: Language, tournament: Tournament) -> str:
    entrants = tournament.entrants
    if not entrants:
        return say("Nobody has joined yet.")
    names = [display_name(say, each.name) for each in entrants[-NAMED:]]
    if entrants[NAMED:]:
        return say.plural(
            "**{count} player**, the latest being {names}.",
            "**{count} players**, the latest being {names}.",
            len(entrants),
            names=say.all_of(names[NAMED // 2 :]),
        )
    return say.plural(
        "**{count} player:** {names}",
        "**{count} players:** {names}",
        len(names),
        names=", ".join(names),
    )


def _rack(say: Language, match: Match[Tournament]) -> Reply:
    tournament, rack = match.game, match.game.rack
    assert rack
    number, is_first = tournament.number, tournament.number == 1
    text = lines(
        bold(say("Rack {number} of {racks}", number=number, racks=tournament.terms.racks)),
        say("My outage spoiled this rack, so here are new letters for everyone.")
        if tournament.redeals
        else None,
        twists.task(say, rack) if is_first or rack.lowball else None,
        racks.line(say, rack),
        twists.marked_tile(say, rack),
        racks.time_is_up(say, tournament.closes_at),
        small_print(say("Anyone may still join, by pressing Play.")) if is_first else None,
    )
    buttons = play(say, match), racks.shuffle(say, action_id(ENTER, match))
    return Reply(text, buttons, racks.picture(say, rack), GAME)
