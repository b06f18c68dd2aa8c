"""Opening a round, from a command or from Rematch."""

from collections.abc import Sequence
from dataclasses import replace

from bot.commands.access import require_play_channel
from bot.commands.courier import Receipt
from bot.commands.request import Request
from bot.games import mistakes, offers
from bot.games.people import Person
from bot.games.round import Friendly, Kind, Round
from bot.render import rounds as shown
from bot.render.reply import Reply
from bot.storage import moves, rounds
from scoring.words.rack import deal


async def offer(
    request: Request, kind: Kind, guests: Sequence[Person] = (), rematch: bool = False
) -> Reply:
    """Open a round with seats reserved for the author and any guests, and return its offer."""
    services = request.services
    people = [request.author, *guests]
    new = offers.open_round(
        request.id, kind, people, request.place, deal(services.random), request.now
    )
    if not services.leaderboards:
        new = replace(new, friendly=Friendly.BOARDS_OFF)
    round = await services.database.write(moves.open_round, new, request.now, rematch)
    return present(request, round) if round.id == request.id else shown.already_waiting(round)


def present(request: Request, round: Round) -> Reply:
    """Return a new round's offer, and keep track of the message that it becomes."""
    services = request.services

    async def remember(receipt: Receipt) -> None:
        if receipt.message_id:
            await services.database.write(rounds.remember_offer, round.id, receipt.message_id)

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
        if seat.player_id and seat.player_id != request.author.id
    ]
    return await offer(request, last.kind, rivals if last.kind is Kind.DUEL else (), rematch=True)
