"""A round's public message. It never holds the rack or a word."""

from collections.abc import Iterable
from dataclasses import replace

from bot.features.rounds.rules.duel import Duel
from bot.features.rounds.rules.round import MINUTES, Round
from bot.features.rounds.rules.solo import Solo
from bot.features.rounds.rules.table import Table
from bot.features.rounds.views import series
from bot.language.catalogue import Language
from bot.messaging.card import GAME
from bot.messaging.controls import Button
from bot.messaging.markup import bold, lines, mention, sentences, small_print, timestamp
from bot.messaging.reply import Reply
from bot.play.bot_levels import Level
from bot.play.game import State
from bot.play.match import Match
from bot.play.seat import Seat, Turn
from bot.play.views import twists
from bot.play.views.messages import name_of
from bot.standings.views import running_score, why_friendly
from scoring.wording import later
from scoring.words.rack import TILES

TITLES = {"duel": later("Duel"), "table": later("Table"), "solo": later("Solo round")}

_TURNS = {
    Turn.THINKING: later("Thinking: {names}"),
    Turn.PAUSED: later("Press Play again: {names}"),
    Turn.PLAYED: later("Played: {names}"),
    Turn.OUT: later("Out of time: {names}"),
    Turn.FORFEITED: later("Forfeited: {names}"),
}
_LEVELS = {
    Level.EASY: later("{host} plays me at the easy level. I've already chosen my word."),
    Level.NORMAL: later("{host} plays me at the normal level. I've already chosen my word."),
    Level.HARD: later("{host} plays me at the hard level. I've already chosen my word."),
    Level.EXPERT: later("{host} plays me at the expert level. I've already chosen my word."),
}


def offer(say: Language, match: Match[Round]) -> Reply:
    round, can_post = match.game, match.place.can_post
    if not round.is_open:
        # Where the bot cannot post, this button is the one sure way to the result.
        unposted = round.state is State.REVEALED and not can_post
        buttons = (Button(say("Result"), f"play:{match.id}"),) if unposted else ()
        return Reply(_closed(say, round), buttons)
    text = lines(
        _invitation(say, round),
        twists.announced(say, round.rack.twist),
        _called_back(say, match),
        series.so_far(say, round)
        or (running_score(say, round.seats, match.score) if any(match.score) else None),
        _terms(say, round),
        None if round.against_bots else _progress(say, round),
        _wait(say, round) if isinstance(round, Table) else None,
        small_print(_clocks(say, round)),
        why_friendly(say, match, more_may_join=len(round.seats) < round.capacity),
        None if can_post else small_print(say("If no result appears, press Play to see it.")),
    )
    play = Button(say("Play"), f"play:{match.id}", primary=True)
    return Reply(text, (play, *_other_buttons(say, match)), card=GAME)


def already_waiting(say: Language, match: Match[Round], as_asked: bool) -> Reply:
    reply = offer(say, match)
    lead = sentences(
        say("This one is already waiting."),
        None if as_asked else say("It has to end before the one that you asked for can start."),
    )
    return replace(reply, text=lines(lead, reply.text), private=True)


def reminder(say: Language, match: Match[Duel]) -> Reply:
    """Return the one reminder of a challenge, for the player who has yet to press Play."""
    duel = match.game
    assert duel.awaited
    rival = next(seat for seat in duel.seats if seat is not duel.awaited)
    text = say(
        "Your duel with {name} is waiting, and lapses {when}.",
        name=bold(name_of(say, rival)),
        when=timestamp(duel.closes_at),
    )
    play = Button(say("Play"), f"play:{match.id}", primary=True)
    return Reply(text, (play,), pings=(duel.awaited.player_id or 0,))


def solo_under_way(say: Language, exposed: bool) -> str:
    return sentences(
        say("You already had a round going against me, and this is it."),
        say("It isn't private: its result goes to the channel.") if exposed else None,
    )


def _terms(say: Language, round: Round) -> str:
    if round.rack.lowball:
        return say.plural_spelled(
            "Same {tiles} letters, {count} minute each, lowest five-letter word wins.",
            "Same {tiles} letters, {count} minutes each, lowest five-letter word wins.",
            MINUTES,
            tiles=say.spelled(TILES),
        )
    return say.plural_spelled(
        "Same {tiles} letters, {count} minute each, best five-letter word wins.",
        "Same {tiles} letters, {count} minutes each, best five-letter word wins.",
        MINUTES,
        tiles=say.spelled(TILES),
    )


def _clocks(say: Language, round: Round) -> str:
    closing = say("Seating closes {when}.", when=timestamp(round.closes_at))
    return sentences(say("Play starts your own clock."), None if round.against_bots else closing)


def _called_back(say: Language, match: Match[Round]) -> str | None:
    away = [mention(each) for each in match.invited if not match.game.seat_of(each)]
    return say("Another round, {names}?", names=say.all_of(away)) if away else None


def _wait(say: Language, table: Table) -> str:
    if thinking := [name_of(say, seat) for seat in table.contestants if not seat.done]:
        return say("Waiting for {names} to play a word.", names=say.all_of(thinking))
    if sum(seat.turn is Turn.PLAYED for seat in table.seats) < 2:
        return say("Waiting for players: a reveal needs two words.")
    if table.waits_for_everybody:
        return say(
            "Waiting for more players, until seating closes. {host} can **Reveal** now.",
            host=name_of(say, table.host),
        )
    return say(
        "Waiting for more players, until seating closes. {host} can **Reveal** now, "
        "and any player or manager can from {when}.",
        host=name_of(say, table.host),
        when=timestamp(table.anyone_may_reveal_at, "T"),
    )


def _invitation(say: Language, round: Round) -> str:
    host = bold(name_of(say, round.host))
    match round:
        case Solo(is_review=True):
            return say("{host} takes another look at a rack, and plays me on it.", host=host)
        case Solo(level=level):
            return say(_LEVELS[level], host=host)
        case Duel(seats=(_, guest)):
            called = bold(name_of(say, guest)) if guest.begun else mention(guest.player_id or 0)
            return say("{host} challenges {guest} to a duel.", host=host, guest=called)
        case Duel():
            return say("{host} offers a duel to the first taker.", host=host)
    return say("{host} opens a table for up to {seats}.", host=host, seats=round.capacity)


def _progress(say: Language, round: Round) -> str | None:
    groups = [
        say(group, names=names)
        for turn, group in _TURNS.items()
        if (names := _names(say, (seat for seat in round.seats if seat.turn is turn)))
    ]
    return " · ".join(groups) or None


def _names(say: Language, seats: Iterable[Seat]) -> str:
    return ", ".join(name_of(say, seat) for seat in seats)


def _other_buttons(say: Language, match: Match[Round]) -> list[Button]:
    round, buttons = match.game, []
    if isinstance(round, Table):
        buttons.append(Button(say("Reveal"), f"reveal:{match.id}"))
    elif round.seats[1:] and not round.seats[1].begun:
        buttons.append(Button(say("Decline"), f"decline:{match.id}"))
    if not round.host.begun and not round.is_shared:
        buttons.append(Button(say("Withdraw"), f"withdraw:{match.id}"))
    return buttons


def _closed(say: Language, round: Round) -> str:
    host = bold(name_of(say, round.host))
    if round.state is State.DECLINED:
        guest = bold(name_of(say, round.seats[1]))
        return say("{guest} declined the duel with {host}.", guest=guest, host=host)
    if round.state is State.CANCELLED:
        return say("A moderator has cancelled the round that {host} offered.", host=host)
    if round.state is State.WITHDRAWN:
        return say("{host} withdrew the offer.", host=host)
    if round.state is State.REVEALED:
        return small_print(say.labelled(say(TITLES[round.name]), _names(say, round.contestants)))
    if len(round.contestants) < 2:
        return say(
            "The round that {host} offered has closed with no result: it needed two players.",
            host=host,
        )
    return say(
        "The round that {host} offered has closed with no result: nobody played a word.", host=host
    )
