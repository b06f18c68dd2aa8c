"""The buttons and the form of an open round."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime

from bot.commands import reading
from bot.commands.announcing import publish
from bot.commands.courier import Outcome, Receipt
from bot.commands.request import Request
from bot.games.mistakes import NotYourRound
from bot.games.round import Round
from bot.render import mistakes, reveal
from bot.render import rounds as shown
from bot.render.reply import Reply
from bot.storage import moves, rounds
from scoring import score


async def play(request: Request, round_id: str) -> Reply:
    """Take a seat and see the rack; see it again; or, once the round is over, see the result."""
    author, services = request.author, request.services

    def take_seat(round: Round) -> Round:
        if round.find(author.id) is None and request.place.channel_id != round.channel_id:
            raise NotYourRound
        return round.take_seat(author, request.id, request.now)

    async def stop_unseen_clock(receipt: Receipt) -> None:
        if receipt.outcome is not Outcome.SENT:
            await services.database.write(
                moves.move, int(round_id), lambda round: round.pause(request.id), request.now
            )

    request.afterwards(stop_unseen_clock)
    round = await _move(request, round_id, take_seat)
    if not round.is_open:
        return _result(request, round)
    return shown.rack(round, round.seat_to_play(author.id, request.now))


async def enter(request: Request, round_id: str) -> Reply:
    round = await _look(request, round_id)
    reply = shown.rack(round, round.seat_to_play(request.author.id, request.now))
    return replace(reply, form=shown.word_form(f"word:{round.id}", round.rack))


async def word(request: Request, round_id: str) -> Reply:
    author, text = request.author, reading.one_word(request.text)
    try:
        round = await _move(
            request, round_id, lambda it: it.play(author.id, text, request.id, request.now)
        )
    except mistakes.UNPLAYABLE as error:
        round = await _look(request, round_id)
        seat = round.seat_to_play(author.id, request.now)
        return shown.rack(round, seat, mistakes.refusal(error, request.usage))
    return shown.locked_in(round, score(text))


async def decline(request: Request, round_id: str) -> Reply:
    return await _close(request, round_id, Round.decline)


async def withdraw(request: Request, round_id: str) -> Reply:
    return await _close(request, round_id, Round.withdraw)


async def reveal_now(request: Request, round_id: str) -> Reply:
    return await _close(request, round_id, Round.reveal)


async def _close(
    request: Request, round_id: str, how: Callable[[Round, int, datetime], Round]
) -> Reply:
    """End a round at the author's wish, and put the closed offer where the button was."""
    round = await _move(request, round_id, lambda it: how(it, request.author.id, request.now))
    return replace(shown.offer(round), replaces=True)


async def _look(request: Request, round_id: str) -> Round:
    round = await request.services.database.read(rounds.get, int(round_id))
    if not (round.is_open or round.can_post):
        request.afterwards(lambda receipt: publish(request.services, round, receipt))
    return round.at(request.now, request.services.forgiven_until)


async def _move(request: Request, round_id: str, change: Callable[[Round], Round]) -> Round:
    """Commit a change to a round as it stands now, and publish any news after the reply."""
    services = request.services

    def from_now(round: Round) -> Round:
        return change(round.at(request.now, services.forgiven_until))

    round, changed = await services.database.write(moves.move, int(round_id), from_now, request.now)
    # Where only an interaction can carry the result, it falls to whichever copy answers it.
    if changed or not round.can_post:
        request.afterwards(lambda receipt: publish(services, round, receipt))
    return round


def _result(request: Request, round: Round) -> Reply:
    if round.can_post or round.announced:
        return replace(reveal.result(round), private=True)
    return replace(shown.offer(round), replaces=True)  # The result follows it, in public.
