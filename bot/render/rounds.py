"""A round while it is open: the public offer, and each player's private messages."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from bot.games.round import Friendly, Kind, Record, Round, State
from bot.games.seat import Seat, Turn
from bot.render.reply import Button, Form, Reply
from bot.render.text import count, display_name, lines, timestamp
from scoring import Hand
from scoring.explain import category_phrase, listing
from scoring.words.rack import Rack

_FRIENDLY = {
    Friendly.NO_SERVER: "Unrated: ratings need a server that I've been added to.",
    Friendly.BOARDS_OFF: "Unrated: the boards are off.",
    Friendly.DAILY_LIMIT: "A friendly: you've had today's five rated rounds together.",
    Friendly.SOLO: "Rounds against me are unrated.",
    Friendly.OUTAGE: "A friendly: I was offline when a clock ran out.",
}
_TURNS = {
    Turn.THINKING: "Thinking",
    Turn.PAUSED: "Press Play again",
    Turn.PLAYED: "Played",
    Turn.OUT: "Out of time",
}


def name_of(seat: Seat) -> str:
    return display_name(seat.name, "A former player" if seat.player_id is None else "Someone")


def why_friendly(round: Round) -> str | None:
    return f"-# {_FRIENDLY[round.friendly]}" if round.friendly else None


def running_score(pair: Sequence[Seat], score: Record) -> str:
    first, second = pair
    tied = f", with {count(score.ties, 'tie')}" if score.ties else ""
    return f"Running score: {name_of(first)} {score.wins}–{score.losses} {name_of(second)}{tied}."


def offer(round: Round) -> Reply:
    """Return the public message of a round, as it stands. It never holds the rack or a word."""
    if not round.is_open:
        # Where the bot cannot post, this button is the one sure way to the result.
        unposted = round.state is State.REVEALED and not round.can_post
        return Reply(_closed(round), (Button("Result", f"play:{round.id}"),) if unposted else ())
    duel = round.kind is not Kind.TABLE
    text = lines(
        _invitation(round),
        running_score(round.seats, round.score) if duel and any(round.score) else None,
        "Same twelve letters, three minutes each, best five-letter word wins. "
        f"**Play** starts your own clock. Seating closes {timestamp(round.closes_at)}.",
        None if round.kind is Kind.SOLO else _progress(round),
        why_friendly(round),
        None if round.can_post else "-# If no result appears, press Play to see it.",
    )
    return Reply(text, (Button("Play", f"play:{round.id}", primary=True), *_other_buttons(round)))


def challenge(round: Round) -> Reply:
    """Return a new round's offer, which notifies the one person challenged."""
    guests = tuple(
        seat.player_id for seat in round.seats[1:] if seat.player_id and not seat.saw_rack
    )
    return replace(offer(round), pings=guests)


def already_waiting(round: Round) -> Reply:
    reply = offer(round)
    return replace(reply, text=f"This one is already waiting.\n{reply.text}", private=True)


def rack_line(rack: Rack) -> str:
    return f"### {rack}"


def rack(round: Round, seat: Seat, refusal: str | None = None) -> Reply:
    text = lines(
        refusal or "Make the best five-letter word you can. Repeated letters win, and A is high.",
        rack_line(round.rack),
        f"Your first accepted word is final. {_clock(seat.deadline)}",
    )
    return Reply(text, (Button("Enter word", f"enter:{round.id}", primary=True),), private=True)


def word_form(form_id: str, rack: Rack) -> Form:
    return Form(form_id, "Your word", str(rack), "Five letters, each tile at most once")


def locked_in(round: Round, hand: Hand) -> Reply:
    after = "The reveal comes when everyone is done." if round.is_open else "That ends the round."
    text = f"**{hand.word}** is locked in: {category_phrase(hand.category)}.\n{after}"
    return Reply(text, private=True, replaces=True)


def _clock(deadline: datetime | None) -> str:
    if deadline is None:
        return "Your clock is stopped, because I was offline."
    return f"Time is up {timestamp(deadline)}."


def _invitation(round: Round) -> str:
    host = f"**{name_of(round.host)}**"
    if round.kind is Kind.TABLE:
        return f"{host} opens a table for up to {round.capacity}."
    if round.kind is Kind.SOLO:
        return f"{host} plays me at the {round.level} level. I've already chosen my word."
    if len(round.seats) == 1:
        return f"{host} offers a duel to the first taker."
    guest = round.seats[1]
    called = f"**{name_of(guest)}**" if guest.saw_rack else f"<@{guest.player_id}>"
    return f"{host} challenges {called} to a duel."


def _progress(round: Round) -> str | None:
    groups = [
        f"{label}: {', '.join(names)}"
        for turn, label in _TURNS.items()
        if (names := [name_of(seat) for seat in round.seats if seat.turn is turn])
    ]
    return " · ".join(groups) or None


def _other_buttons(round: Round) -> list[Button]:
    if round.kind is Kind.TABLE:
        return [Button("Reveal", f"reveal:{round.id}")]
    buttons = []
    if round.seats[1:] and not round.seats[1].saw_rack:
        buttons.append(Button("Decline", f"decline:{round.id}"))
    if not round.host.saw_rack:
        buttons.append(Button("Withdraw", f"withdraw:{round.id}"))
    return buttons


def _closed(round: Round) -> str:
    host = f"**{name_of(round.host)}**"
    if round.state is State.DECLINED:
        return f"**{name_of(round.seats[1])}** declined the duel with {host}."
    if round.state is State.WITHDRAWN:
        return f"{host} withdrew the offer."
    if round.state is State.REVEALED:
        names = listing([name_of(seat) for seat in round.contestants])
        return f"The round between {names} is over."
    why = "it needed two players" if len(round.contestants) < 2 else "nobody played a word"
    return f"The round that {host} offered has closed with no result: {why}."
