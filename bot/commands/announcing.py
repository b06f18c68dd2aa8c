"""Telling a channel what has become of a round."""

from bot.commands.courier import Outcome, Receipt
from bot.commands.services import Services
from bot.games.round import Kind, Round, State
from bot.render import reveal
from bot.render import rounds as shown
from bot.storage import rounds


async def publish(services: Services, round_id: int, receipt: Receipt | None = None) -> None:
    """Bring the offer up to date and, if the round has ended, announce the result."""
    # Read afresh, so that news which is slow to be sent does not overwrite later news.
    round = await services.database.read(rounds.find, round_id)
    if round is None or round.announced:
        return
    told = not round.is_open and await _announce(services, round, receipt)
    if round.offer_id and round.can_post:
        await services.courier.edit(round.place, round.offer_id, shown.offer(round))
    if told:
        await services.database.write(rounds.mark_announced, round.id)


async def _announce(services: Services, round: Round, receipt: Receipt | None) -> bool:
    """Return whether the matter is closed. If it is not, the sweep or a press tries again."""
    if not _is_news(round):
        return True
    reply, key = reveal.result(round), f"result {round.id}"
    if not round.can_post:
        if receipt is None or receipt.follow_up is None:
            return False
        return (await receipt.follow_up(reply)).outcome is Outcome.SENT
    outcome = (await services.courier.post(round.place, reply, key)).outcome
    if outcome is not Outcome.REFUSED:
        return outcome is Outcome.SENT
    # The channel is gone or shut. Those whose DMs are closed too still have their record.
    whispers = [
        await services.courier.whisper(
            seat.player_id, reveal.by_dm(reply), f"{key} {seat.player_id}"
        )
        for seat in round.contestants
        if seat.player_id and seat.player_id != services.courier.me.id
    ]
    return all(whisper.outcome is not Outcome.FAILED for whisper in whispers)


def _is_news(round: Round) -> bool:
    """Return whether somebody is waiting to hear. Otherwise, editing the offer is enough."""
    let_down = round.state is State.VOID and round.kind is not Kind.SOLO and bool(round.contestants)
    return round.state is State.REVEALED or let_down
