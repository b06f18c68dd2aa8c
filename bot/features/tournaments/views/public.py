"""A tournament's messages in its channel. None shows a rack that is still open."""

from collections.abc import Sequence

from bot.features.tournaments.rules.tournament import MOST_PLAYERS, Stage, Tournament
from bot.features.tournaments.store import Scene
from bot.features.tournaments.views import results
from bot.language.catalogue import Language
from bot.matches import twists
from bot.messaging.markup import (
    bold,
    display_name,
    lines,
    mention,
    sentences,
    small_print,
    timestamp,
)
from bot.messaging.reply import Button, Reply

NAMED = 12
"""A lobby names this many of its latest players."""


def current(say: Language, scene: Scene) -> Reply:
    match scene.tournament.stage:
        case Stage.LOBBY:
            return _lobby(say, scene)
        case Stage.RACK:
            return _rack(say, scene.tournament)
        case Stage.PAUSE:
            return results.after_rack(say, scene)
        case Stage.FINISHED | Stage.CUT_SHORT if results.placed(scene):
            return results.final(say, scene)
    return Reply(without_result(say, scene.tournament))


def closed(say: Language, scene: Scene, lobby: bool) -> Reply:
    """Return what takes the place of a lobby or a rack, once it has passed."""
    tournament = scene.tournament
    if not tournament.number:
        return Reply(without_result(say, tournament))
    if not lobby:
        return Reply(small_print(say("Rack {number} is closed.", number=tournament.number)))
    begun = say.plural(
        "The tournament has begun, with {count} player.",
        "The tournament has begun, with {count} players.",
        len(scene.entrants),
    )
    return Reply(lines(begun, _terms(say, tournament)))


def call(say: Language, tournament: Tournament, player_ids: Sequence[int]) -> Reply:
    when = timestamp(tournament.closes_at)
    text = lines(
        say("Your tournament starts {when}.", when=when)
        if tournament.summoned
        else say("The weekly tournament starts {when}. Press **Join** above.", when=when),
        small_print(" ".join(map(mention, player_ids))),
    )
    stop = () if tournament.summoned else (Button(say("Stop reminding me"), "remind:off"),)
    return Reply(text, stop, pings=tuple(player_ids))


def without_result(say: Language, tournament: Tournament) -> str:
    match tournament.stage:
        case Stage.MISSED:
            return small_print(say("This tournament has lapsed: I was down at its time. Sorry."))
        case Stage.LAPSED if tournament.timed:
            return small_print(
                say("This tournament has lapsed: it needed two players at its time.")
            )
        case Stage.LAPSED:
            return small_print(say("This tournament has lapsed: nobody started it."))
        case Stage.CANCELLED:
            return say("A moderator has cancelled the tournament. It counts for nothing.")
        case Stage.VOIDED:
            return say("A moderator has voided this tournament.")
    if tournament.scored:
        return say("The tournament is over, with no champion: it needed words from two players.")
    return say("The tournament is called off.")


def rack_title(say: Language, tournament: Tournament) -> str:
    return bold(
        say("Rack {number} of {racks}", number=tournament.number, racks=tournament.terms.racks)
    )


def _lobby(say: Language, scene: Scene) -> Reply:
    tournament, id = scene.tournament, scene.tournament.id
    host = next((each for each in scene.entrants if each.player_id == tournament.host_id), None)
    closes_at = tournament.closes_at
    text = lines(
        say("{host} opens a **tournament**.", host=bold(display_name(say, host.name)))
        if host
        else say("The **weekly tournament** is open."),
        _terms(say, tournament),
        say("Everyone plays each rack at once. A word scores up to 100, and the best total wins."),
        _players(say, scene),
        say(
            "It starts at {time}, {when}.",
            time=timestamp(closes_at, "t"),
            when=timestamp(closes_at),
        )
        if tournament.timed
        else say("The host presses **Start**, or it lapses {when}.", when=timestamp(closes_at)),
    )
    full = len(scene.entrants) >= MOST_PLAYERS
    buttons = (
        Button(say("Join"), f"enrol:{id}", primary=True, disabled=full),
        Button(say("Start"), f"begin:{id}", primary=not tournament.timed),
        Button(say("Leave"), f"drop:{id}"),
        *[Button(say("Remind me"), "remind:on")] * tournament.weekly,
        Button(say("End"), f"halt:{id}"),
    )
    return Reply(text, buttons)


def _terms(say: Language, tournament: Tournament) -> str:
    racks, seconds, plain = tournament.terms
    length = say.plural(
        "{count} rack, of {seconds} seconds.",
        "{count} racks, {seconds} seconds each.",
        racks,
        seconds=seconds,
    )
    return sentences(length, None if plain or racks == 1 else say("Twists take turns."))


def _players(say: Language, scene: Scene) -> str:
    if not scene.entrants:
        return say("Nobody has joined yet.")
    names = [display_name(say, each.name) for each in scene.entrants[-NAMED:]]
    if scene.entrants[NAMED:]:
        return say.plural(
            "**{count} player**, the latest being {names}.",
            "**{count} players**, the latest being {names}.",
            len(scene.entrants),
            names=say.all_of(names[NAMED // 2 :]),
        )
    return say.plural(
        "**{count} player:** {names}",
        "**{count} players:** {names}",
        len(names),
        names=", ".join(names),
    )


def _rack(say: Language, tournament: Tournament) -> Reply:
    assert tournament.rack
    text = lines(
        rack_title(say, tournament),
        say("My outage spoiled this rack, so here are new letters for everyone.")
        if tournament.redeals
        else None,
        twists.announced(say, tournament.rack),
        say(
            "Press **Play** to see the letters. Time is up {when}.",
            when=timestamp(tournament.closes_at),
        ),
        small_print(say("Anyone may still join, by pressing Play."))
        if tournament.number == 1
        else None,
    )
    return Reply(text, (Button(say("Play"), f"rack:{tournament.id}", primary=True),))
