"""A round's public message. It never holds the rack or a word."""

from dataclasses import replace

from bot.features.rounds.rules.duel import Duel
from bot.features.rounds.rules.round import MINUTES, Round
from bot.features.rounds.rules.solo import Level, Solo
from bot.features.rounds.rules.table import Table
from bot.language.catalogue import Language
from bot.matches.game import State
from bot.matches.match import Match
from bot.matches.seat import Turn
from bot.matches.views import name_of, running_score, why_friendly
from bot.messaging.markup import bold, lines, small_print, timestamp
from bot.messaging.reply import Button, Reply
from scoring.wording import later
from scoring.words.rack import TILES

_TURNS = {
    Turn.THINKING: later("Thinking: {names}"),
    Turn.PAUSED: later("Press Play again: {names}"),
    Turn.PLAYED: later("Played: {names}"),
    Turn.OUT: later("Out of time: {names}"),
}
_LEVELS = {
    Level.EASY: later("{host} plays me at the easy level. I've already chosen my word."),
    Level.NORMAL: later("{host} plays me at the normal level. I've already chosen my word."),
    Level.HARD: later("{host} plays me at the hard level. I've already chosen my word."),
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
        running_score(say, round.seats, match.score) if any(match.score) else None,
        say.plural_spelled(
            "Same {tiles} letters, {count} minute each, best five-letter word wins. "
            "**Play** starts your own clock. Seating closes {when}.",
            "Same {tiles} letters, {count} minutes each, best five-letter word wins. "
            "**Play** starts your own clock. Seating closes {when}.",
            MINUTES,
            tiles=say.spelled(TILES),
            when=timestamp(round.closes_at),
        ),
        None if round.against_bots else _progress(say, round),
        why_friendly(say, match),
        None if can_post else small_print(say("If no result appears, press Play to see it.")),
    )
    play = Button(say("Play"), f"play:{match.id}", primary=True)
    return Reply(text, (play, *_other_buttons(say, match)))


def challenge(say: Language, match: Match[Round]) -> Reply:
    """Return the offer, set to notify the one person challenged."""
    guests = [seat.player_id for seat in match.game.seats[1:] if not seat.begun]
    return replace(offer(say, match), pings=tuple(filter(None, guests)))


def already_waiting(say: Language, match: Match[Round]) -> Reply:
    reply = offer(say, match)
    return replace(reply, text=lines(say("This one is already waiting."), reply.text), private=True)


def _invitation(say: Language, round: Round) -> str:
    host = bold(name_of(say, round.host))
    match round:
        case Solo(level=level):
            return say(_LEVELS[level], host=host)
        case Duel(seats=(_, guest)):
            called = bold(name_of(say, guest)) if guest.begun else f"<@{guest.player_id}>"
            return say("{host} challenges {guest} to a duel.", host=host, guest=called)
        case Duel():
            return say("{host} offers a duel to the first taker.", host=host)
    return say("{host} opens a table for up to {seats}.", host=host, seats=round.capacity)


def _progress(say: Language, round: Round) -> str | None:
    groups = [
        say(group, names=", ".join(names))
        for turn, group in _TURNS.items()
        if (names := [name_of(say, seat) for seat in round.seats if seat.turn is turn])
    ]
    return " · ".join(groups) or None


def _other_buttons(say: Language, match: Match[Round]) -> list[Button]:
    round = match.game
    if isinstance(round, Table):
        return [Button(say("Reveal"), f"reveal:{match.id}")]
    buttons = []
    if round.seats[1:] and not round.seats[1].begun:
        buttons.append(Button(say("Decline"), f"decline:{match.id}"))
    if not round.host.begun:
        buttons.append(Button(say("Withdraw"), f"withdraw:{match.id}"))
    return buttons


def _closed(say: Language, round: Round) -> str:
    host = bold(name_of(say, round.host))
    if round.state is State.DECLINED:
        guest = bold(name_of(say, round.seats[1]))
        return say("{guest} declined the duel with {host}.", guest=guest, host=host)
    if round.state is State.WITHDRAWN:
        return say("{host} withdrew the offer.", host=host)
    if round.state is State.REVEALED:
        names = say.all_of([name_of(say, seat) for seat in round.contestants])
        return say("The round between {names} is over.", names=names)
    if len(round.contestants) < 2:
        return say(
            "The round that {host} offered has closed with no result: it needed two players.",
            host=host,
        )
    return say(
        "The round that {host} offered has closed with no result: nobody played a word.", host=host
    )
