"""Opening a round, from a command or from Rematch."""

from collections.abc import Sequence
from dataclasses import replace

from bot.commands.access import require_play_channel
from bot.commands.courier import Receipt
from bot.commands.request import Request
from bot.games import mistakes, offers, solo
from bot.games.people import Person
from bot.games.round import Friendly, Kind, Level, Round
from bot.render import rounds as shown
from bot.render.reply import Reply
from bot.storage import moves, rounds
from scoring.words.rack import deal


async def open_round(
    request: Request,
    kind: Kind,
    guests: Sequence[Person] = (),
    level: Level | None = None,
    rematch: bool = False,
) -> Round:
    """Return a new round for the author and any guests, or the one that already serves."""
    services, people = request.services, [request.author, *guests]
    rack = deal(services.random)
    new = offers.open_round(request.id, kind, people, request.place, rack, request.now)
    if level:
        new = solo.committed(new, level, services.random)
    elif not services.leaderboards:
        new = replace(new, friendly=Friendly.BOARDS_OFF)
    return await services.database.write(moves.open_round, new, request.now, rematch)


def present(request: Request, round: Round) -> Reply:
    """Return a round's offer, and keep track of the message that a new one becomes."""
    if round.id != request.id:
        return shown.already_waiting(round)

    async def remember(receipt: Receipt) -> None:
        if receipt.message_id:
            await request.services.database.write(
                rounds.remember_offer, round.id, receipt.message_id
            )

    request.afterwards(remember)
    return shown.challenge(round)


async def rematch(request: Request, round_id: str) -> Reply:
    require_play_channel(request)
    last = await request.services.database.read(rounds.get, int(round_id))
    if last.find(request.author.id) is None:
        raise mistakes.NotYourRound
    rivals = [
        Person(seat.player_id, seat.name)
        for seat in last.seats
        if last.kind is Kind.DUEL and seat.player_id and seat.player_id != request.author.id
    ]
    return present(request, await open_round(request, last.kind, rivals, rematch=True))
