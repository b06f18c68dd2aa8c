"""Telling a channel what has become of a round."""

import asyncio

from bot.commands.courier import Outcome, Receipt
from bot.commands.services import Services
from bot.games.round import Kind, Round, State
from bot.render import reveal
from bot.render import rounds as shown
from bot.storage import rounds


async def publish(services: Services, round: Round, receipt: Receipt | None = None) -> None:
    """Bring the offer up to date and, if the round has ended, announce the result.

    Whatever fails here is tried again by the sweep or, where the bot cannot post, by a press.
    """
    if round.is_open and round.can_post:
        # It may have moved on while the reply was sent, and old news must not overwrite new.
        latest = await services.database.read(rounds.find, round.id)
        if latest is None or not latest.is_open:
            return  # Whoever ended it publishes that.
        round = latest
    if round.announced:
        return
    if not round.can_post:
        if not round.is_open:
            await _announce_in_answer(services, round, receipt)
        return
    told = not round.is_open and await _announce(services, round, receipt)
    if round.offer_id:
        # In turn, so that an edit which is being retried cannot land on top of a later one.
        async with services.editing.setdefault(round.id, asyncio.Lock()):
            await services.courier.edit(round.place, round.offer_id, shown.offer(round))
    if told:
        await services.database.write(rounds.mark_announced, round.id)


async def _announce(services: Services, round: Round, receipt: Receipt | None) -> bool:
    """Return whether the matter is closed."""
    if not _is_news(round):
        return True
    courier, reply, key = services.courier, reveal.result(round), f"result {round.id}"
    outcome = (await courier.post(round.place, reply, key)).outcome
    if outcome is not Outcome.REFUSED:
        return outcome is Outcome.SENT
    # The channel is gone or shut. Those whom nothing reaches still have their record.
    if receipt and receipt.follow_up and (await receipt.follow_up(reply)).outcome is Outcome.SENT:
        return True
    whispers = [
        await courier.whisper(seat.player_id, reveal.by_dm(reply), f"{key} {seat.player_id}")
        for seat in round.contestants
        if seat.player_id and seat.player_id != courier.me.id
    ]
    return all(whisper.outcome is not Outcome.FAILED for whisper in whispers)


async def _announce_in_answer(services: Services, round: Round, receipt: Receipt | None) -> None:
    if receipt is None or receipt.follow_up is None:
        return
    # A follow-up has no nonce, so of two presses at once only the first to mark it may send.
    first = await services.database.write(rounds.mark_announced, round.id)
    if first and _is_news(round):
        sent = await receipt.follow_up(reveal.result(round))
        if sent.outcome is not Outcome.SENT:
            await services.database.write(rounds.mark_announced, round.id, False)


def _is_news(round: Round) -> bool:
    """Return whether somebody is waiting to hear. Otherwise, editing the offer is enough."""
    let_down = round.state is State.VOID and round.kind is not Kind.SOLO and bool(round.contestants)
    return round.state is State.REVEALED or let_down
