"""The end of a round: the words, the verdict, and a picture of both."""

from collections.abc import Sequence

from bot.features.rounds.rules.round import Round
from bot.features.rounds.rules.solo import Solo
from bot.features.rounds.views.offer import offer
from bot.language.catalogue import Language
from bot.matches.game import State
from bot.matches.match import Match, Result
from bot.matches.seat import Seat, Turn
from bot.matches.views import name_of, running_score, why_friendly
from bot.messaging import verdicts
from bot.messaging.markup import bold, lines, printable, sentences
from bot.messaging.reply import Button, Picture, Reply
from bot.pictures.scenes import Showdown, WordRow
from scoring import Category, Hand, compare, explain

Placed = Sequence[tuple[Seat, Result]]


def news(say: Language, match: Match[Round]) -> Reply | None:
    """Return the result, if somebody is waiting to hear. Otherwise, editing the offer is enough."""
    round = match.game
    let_down = round.state is State.VOID and not round.against_bots and round.contestants
    return result(say, match) if round.state is State.REVEALED or let_down else None


def result(say: Language, match: Match[Round]) -> Reply:
    round = match.game
    if round.state is not State.REVEALED:
        return offer(say, match)
    placed = sorted(match.placed, key=lambda each: each[1].place)
    seats = [seat for seat, _ in placed]
    if any(seat.turn is Turn.PLAYED and seat.word is None for seat in seats):  # Since erased.
        return Reply(
            lines(offer(say, match).text, *(_seat_line(say, *each, True) for each in placed))
        )
    hands = [hand for seat in seats if (hand := seat.hand)]
    solo = round if isinstance(round, Solo) else None
    text = lines(
        verdicts.sentence(say, hands),
        *(_seat_line(say, *each, len(seats) > 2) for each in placed),
        say("Rack: {rack}", rack=round.rack),
        _best_word(say, round, [round.host] if solo else seats),
        _coaching(say, round) if solo else None,
        running_score(say, round.contestants, match.score) if sum(match.score) > 1 else None,
        why_friendly(say, match),
    )
    again = f"solo:{solo.level.value}" if solo else f"rematch:{match.id}"
    picture = _picture(say, round, placed, hands)
    return Reply(text, (Button(say("Rematch"), again, primary=True),), picture)


def _seat_line(say: Language, seat: Seat, result: Result, with_place: bool) -> str:
    parts = [f"{say.ordinal(result.place)} " * with_place + bold(name_of(say, seat))]
    parts += [seat.word, _caption(say, seat)] if seat.word else [_caption(say, seat)]
    if result.rating_before is not None and result.rating_after is not None:
        change = f"{result.rating_after - result.rating_before:+}".replace("-", "−")
        parts.append(f"{result.rating_after} ({change})")
    return " · ".join(parts)


def _caption(say: Language, seat: Seat) -> str:
    if hand := seat.hand:
        return explain.category_label(say, hand.category)
    return say("word erased") if seat.turn is Turn.PLAYED else say("no word in time")


def _best_word(say: Language, round: Round, seats: Sequence[Seat]) -> str:
    best = round.rack.common_words()[0]
    line = say(
        "Best common word: {word} ({hand}).",
        word=bold(best.word),
        hand=explain.category_label(say, best.category),
    )
    if finders := [name_of(say, seat) for seat in seats if seat.hand and seat.hand > best]:
        praise = say.plural(
            "{names} found a rare word that beats it. Superb!",
            "{names} found a rare word that beats it. Superb!",
            len(finders),
            names=say.all_of(finders),
        )
    elif finders := [name_of(say, seat) for seat in seats if seat.hand == best]:
        praise = say("Well found, {names}!", names=say.all_of(finders))
    else:
        return line
    return sentences(line, praise)


def _coaching(say: Language, round: Round) -> str | None:
    """Return the best common words that a solo player missed, and why they are better."""
    played = round.host.hand
    hands = dict.fromkeys(round.rack.common_words())
    better = [hand for hand in hands if played is None or hand > played][:3]
    if not better:
        return None
    best, *others = words = [hand.word for hand in better]
    decider = compare(better[0], played).decider if played else None
    if decider is None:
        return say("You could have played {words}.", words=say.one_of(words))
    why = explain.reason(say, decider, explain.letter_name)
    missed = say("You missed {word}: {reason}.", word=bold(best), reason=why)
    return sentences(
        missed, say("Also better: {words}.", words=say.all_of(others)) if others else None
    )


def _picture(say: Language, round: Round, placed: Placed, hands: Sequence[Hand]) -> Picture:
    marks = dict(zip(hands, _deciding_letters(hands), strict=False))
    rows = [
        WordRow(
            printable(seat.name),
            say("Player {number}", number=number),
            seat.word or "",
            _caption(say, seat),
            marks.get(seat.hand, "") if seat.hand else "",
            won=result.place == 1,
        )
        for number, (seat, result) in enumerate(placed, 1)
    ]
    alt = say(
        "The words as letter tiles. {words}. {verdict}",
        words="; ".join(f"{row.name}: {row.word or row.caption}" for row in rows),
        verdict=verdicts.sentence(say, hands, verdicts.plainly),
    )
    scene = Showdown(*verdicts.heading(say, hands), rows, say("Rack"), round.rack.tiles)
    return Picture("showdown.png", alt, scene)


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
