"""The end of a round: the words, the verdict, and a picture of both."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bot.games.round import Round, State
from bot.games.seat import Seat, Turn
from bot.render import rounds
from bot.render.reply import Button, Picture, Reply
from bot.render.rounds import name_of
from bot.render.text import lines, opening, ordinal, printable
from bot.render.verdicts import headline
from scoring import Category, Hand, compare
from scoring.explain import listing

_NO_WORD = "no word in time"


def result(round: Round) -> Reply:
    """Return what the channel is told when a round has ended."""
    seats = sorted(round.contestants, key=lambda seat: seat.place or 0)
    erased = any(seat.turn is Turn.PLAYED and seat.word is None for seat in seats)
    if round.state is not State.REVEALED:
        return rounds.offer(round)
    if erased:
        return Reply(lines(rounds.offer(round).text, *(_seat_line(seat, True) for seat in seats)))
    hands = [hand for seat in seats if (hand := seat.hand)]
    verdict = headline(hands) if hands[1:] else f"**{hands[0].word}** wins: it is the only word."
    text = lines(
        verdict,
        *(_seat_line(seat, len(seats) > 2) for seat in seats),
        f"Rack: {round.rack}",
        _best_word(round, [round.host] if round.level else seats),
        _coaching(round) if round.level else None,
        rounds.running_score(round.contestants, round.score) if sum(round.score) > 1 else None,
        rounds.why_friendly(round),
    )
    rematch = Button(
        "Rematch", f"solo:{round.level}" if round.level else f"rematch:{round.id}", primary=True
    )
    return Reply(text, (rematch,), _picture(round, seats, hands, verdict.replace("**", "")))


def by_dm(result: Reply) -> Reply:
    """Return a result for a player whose round's channel can no longer take it."""
    note = "-# I couldn't post this in the round's channel."
    return replace(result, text=lines(result.text, note), buttons=())


def _seat_line(seat: Seat, with_place: bool) -> str:
    place = f"{ordinal(seat.place or 0)} " if with_place else ""
    wordless = "word erased" if seat.turn is Turn.PLAYED else _NO_WORD
    played = f"{seat.hand.word} · {seat.hand.category}" if seat.hand else wordless
    line = f"{place}**{name_of(seat)}** · {played}"
    if seat.rating_before is None or seat.rating_after is None:
        return line
    change = f"{seat.rating_after - seat.rating_before:+}".replace("-", "−")
    return f"{line} · {seat.rating_after} ({change})"


def _best_word(round: Round, seats: Sequence[Seat]) -> str:
    best = round.rack.common_words()[0].hand
    line = f"Best common word: **{best.word}** ({best.category})."
    if finders := [name_of(seat) for seat in seats if seat.hand and seat.hand > best]:
        return f"{line} {listing(finders)} found a rare word that beats it. Superb!"
    if finders := [name_of(seat) for seat in seats if seat.hand == best]:
        return f"{line} Well found, {listing(finders)}!"
    return line


def _coaching(round: Round) -> str | None:
    """Return the best common words that a solo player missed, and why they are better."""
    played = round.host.hand
    hands = dict.fromkeys(entry.hand for entry in round.rack.common_words())
    better = [hand for hand in hands if played is None or hand > played][:3]
    if not better:
        return None
    if played is None:
        return f"You could have played {listing([hand.word for hand in better], 'or')}."
    best, *others = better
    why = compare(best, played).sentence.partition(": ")[2]
    also = f" Also better: {listing([hand.word for hand in others])}." if others else ""
    return f"You missed **{best.word}**: {why}{also}"


def _picture(round: Round, seats: Sequence[Seat], hands: Sequence[Hand], verdict: str) -> Picture:
    played = "; ".join(f"{printable(seat.name)}: {seat.word or _NO_WORD}" for seat in seats)
    alt = f"The words as letter tiles. {played}. {verdict}"
    return Picture("showdown.png", alt, partial(_draw, round, seats, hands, verdict))


def _draw(round: Round, seats: Sequence[Seat], hands: Sequence[Hand], verdict: str) -> bytes:
    from bot.render.pictures import showdown

    marks = dict(zip(hands, _deciding_letters(hands), strict=False))
    rows = [
        showdown.Row(
            printable(seat.name),
            seat.word or "",
            str(seat.hand.category) if seat.hand else _NO_WORD,
            marks.get(seat.hand, "") if seat.hand else "",
            won=seat.place == 1,
        )
        for seat in seats
    ]
    title, _, reason = verdict.partition(": ")
    return showdown.draw(title, opening(reason), rows, round.rack.tiles)


def _deciding_letters(hands: Sequence[Hand]) -> tuple[str, ...]:
    """Return the letters to mark in the winner and in the runner-up."""
    decider = compare(*hands[:2]).decider if hands[1:] else None
    if decider is None:
        return ()
    if decider.better and decider.worse:
        return decider.better.value, decider.worse.value
    return tuple(
        "".join(g.value for g in hand.groups if g.size > 1 or hand.category is Category.STRAIGHT)
        for hand in hands[:2]
    )
