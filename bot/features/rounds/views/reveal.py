"""The end of a round: the words, the verdict, and a picture of both."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from bot.features.rounds.rules.duel import series_after
from bot.features.rounds.rules.round import Round
from bot.features.rounds.rules.solo import Solo
from bot.features.rounds.rules.table import Table
from bot.features.rounds.views import series
from bot.features.rounds.views.offer import offer
from bot.language.catalogue import Language
from bot.messaging import showdowns, verdicts
from bot.messaging.card import RESULT
from bot.messaging.controls import Button
from bot.messaging.markup import (
    bold,
    lines,
    mention,
    paragraphs,
    printable,
    sentences,
    small_print,
)
from bot.messaging.reply import Picture, Reply, in_language
from bot.pictures.scenes import WordRow
from bot.play.game import State
from bot.play.match import Match, Result
from bot.play.rack_scores import RackScores, beats
from bot.play.seat import Seat, Turn
from bot.play.views import badges, racks, twists
from bot.play.views.messages import name_of
from bot.standings.views import rating_change, running_score, why_friendly
from scoring import Hand, explain

LONG_WAIT = timedelta(minutes=2)

Placed = Sequence[tuple[Seat, Result]]


def news(say: Language, match: Match[Round]) -> Reply | None:
    """Return the result, if somebody is waiting to hear. Otherwise, editing the offer is enough."""
    round, away = match.game, _long_waiting(match)
    unfinished = round.state in (State.VOID, State.CANCELLED)
    let_down = unfinished and not round.against_bots and round.contestants
    if round.private or not (
        round.state is State.REVEALED or let_down or _people_with_a_word(round)
    ):
        return None
    reply = result(say, match)
    if not away:
        return reply
    thanks = say("Thanks for waiting, {names}.", names=say.all_of([*map(mention, away)]))
    return replace(reply, text=lines(reply.text, thanks), pings=away)


def _long_waiting(match: Match[Round]) -> tuple[int, ...]:
    """Return the people who played so long before the end that they will have looked away."""
    return tuple(
        seat.player_id
        for seat in match.game.seats
        if seat.turn is Turn.PLAYED and seat.player_id and not match.game.against_bots
        if seat.done_at and match.ended_at and match.ended_at - seat.done_at > LONG_WAIT
    )


def result(say: Language, match: Match[Round]) -> Reply:
    round = match.game
    if round.state is not State.REVEALED:
        return _without_a_result(say, match)
    placed = match.best_first
    seats = [seat for seat, _ in placed]
    if any(seat.turn is Turn.PLAYED and seat.word is None for seat in seats):  # Since erased.
        return Reply(lines(*(_seat_line(say, round, *each, True) for each in placed)), card=RESULT)
    hands = [hand for seat in seats if (hand := round.hand_of(seat))]
    solo = round if isinstance(round, Solo) else None
    verdict = lines(
        verdicts.among_players(
            say, hands, [name_of(say, seat) for seat in seats], verdicts.in_bold
        ),
        twists.recalled(say, round.rack),
        *(_seat_line(say, round, *each, len(seats) > 2) for each in placed),
    )
    afterword = lines(
        _best_word(say, round, [round.host] if solo else seats),
        _also_better(say, round) if solo else None,
        badges.announced(say, seats),
        series.afterwards(say, match)
        or (running_score(say, round.contestants, match.score) if sum(match.score) > 1 else None),
        small_print(say("Rack: {rack}", rack=round.rack)),
        why_friendly(say, match),
    )
    picture = _picture(say, round, placed, hands)
    return Reply(paragraphs(verdict, afterword), (_again(say, match),), picture, RESULT)


def _without_a_result(say: Language, match: Match[Round]) -> Reply:
    """Return why the round has closed, and how good each word was, all the same."""
    round, closed = match.game, offer(say, match)
    if round.is_open or not (seats := _people_with_a_word(round)):
        return closed
    rack = round.rack
    scores = RackScores.of(rack)
    appraisals = [
        say(
            "{name} played {word}, {held}: {place} of this rack's {total} hands.",
            name=name_of(say, seat),
            word=verdicts.in_bold(hand),
            held=verdicts.phrase(say, hand),
            place=say.ordinal(scores.place_of(hand)),
            total=len(scores.hands),
        )
        for seat in seats
        if (hand := round.hand_of(seat))
    ]
    text = paragraphs(
        closed.text,
        lines(
            *appraisals,
            _best_word(say, round, seats),
            badges.announced(say, seats),
            twists.recalled(say, rack),
            small_print(say("Rack: {rack}", rack=rack)),
        ),
    )
    return Reply(text, picture=racks.picture(say, rack), card=RESULT)


def _people_with_a_word(round: Round) -> list[Seat]:
    people = round.seats[:1] if round.against_bots else round.seats
    return [seat for seat in people if seat.word]


def _again(say: Language, match: Match[Round]) -> Button:
    round, again = match.game, f"rematch:{match.id}"
    if (score := series_after(match)) and not score.is_decided:
        return Button(say("Next round"), f"next:{match.id}", primary=True)
    if isinstance(round, Solo) and round.is_review:
        review = in_language(f"review:{round.level}", match.language)
        return Button(say("Review another"), review, primary=True)
    if isinstance(round, Table):
        again = f"retable:{match.id}"
    if isinstance(round, Solo):
        solo = ":".join(filter(None, ("solo", round.level, round.rack.twist)))
        again = in_language(solo, match.language)
    return Button(say("Rematch"), again, primary=True)


def when_it_comes(say: Language, round: Round) -> str | None:
    return say("The reveal comes when everyone is done.") if round.is_open else None


def posted_elsewhere(say: Language) -> str:
    return say("This also goes to the channel where you started the round.")


def _seat_line(say: Language, round: Round, seat: Seat, result: Result, with_place: bool) -> str:
    parts = [f"{say.ordinal(result.place)} " * with_place + bold(name_of(say, seat))]
    if hand := round.hand_of(seat):
        parts.append(verdicts.word_and_wilds(say, hand, verdicts.plain_word(hand)))
    parts.append(_caption(say, seat, hand))
    if change := rating_change(result):
        parts.append(change)
    return " · ".join(parts)


def _caption(say: Language, seat: Seat, hand: Hand | None) -> str:
    if hand:
        return explain.category_label(say, hand.category)
    if seat.turn is Turn.FORFEITED:
        return say("forfeited")
    return say("word erased") if seat.turn is Turn.PLAYED else say("no word in time")


def _best_word(say: Language, round: Round, seats: Sequence[Seat]) -> str:
    rack, best = round.rack, round.rack.common_words()[0]
    played = [(name_of(say, seat), hand) for seat in seats if (hand := round.hand_of(seat))]
    facts = {"word": bold(best.spelled), "hand": verdicts.label(say, best)}
    if rack.lowball:
        line = say("Lowest common word: {word} ({hand}).", **facts)
    else:
        line = say("Best common word: {word} ({hand}).", **facts)
    if finders := [name for name, hand in played if beats(rack, hand, best)]:
        praise = say.plural(
            "{names} found a rare word that beats it. Superb!",
            "{names} found a rare word that beats it. Superb!",
            len(finders),
            names=say.all_of(finders),
        )
    elif finders := [name for name, hand in played if hand == best]:
        praise = say("Well found, {names}!", names=say.all_of(finders))
    else:
        return line
    return sentences(line, praise)


def _also_better(say: Language, round: Round) -> str | None:
    """Return the next two common words, after the best, that would have beaten a solo player's."""
    played, rack = round.hand_of(round.host), round.rack
    hands = list(dict.fromkeys(rack.common_words()))[1:3]
    words = [
        verdicts.word_and_wilds(say, hand, hand.spelled)
        for hand in hands
        if played is None or beats(rack, hand, played)
    ]
    return say("You also missed {words}.", words=say.all_of(words)) if words else None


def _picture(say: Language, round: Round, placed: Placed, hands: Sequence[Hand]) -> Picture:
    marks, rack = verdicts.deciding_letters(hands), round.rack
    rows = [
        WordRow(
            printable(say, seat.name),
            say("Player {number}", number=number),
            showdowns.tiles_of(hand),
            f"{say.ordinal(result.place)} · " * (len(placed) > 2) + _caption(say, seat, hand),
            marks.get(hand, "") if hand else "",
            won=result.place == 1,
            wilds=showdowns.wilds_in(hand) if hand else "",
        )
        for number, (seat, result) in enumerate(placed, 1)
        for hand in [round.hand_of(seat)]
    ]
    winner = None if hands[0] in hands[1:] else hands[0]
    return showdowns.picture(say, winner, rows, say("Rack"), rack.tiles, rack.key, rack.wild)
