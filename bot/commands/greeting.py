"""What the bot says to a whole server: hello, once, and the morning recap."""

from datetime import timedelta

from bot.commands.courier import Outcome
from bot.commands.services import Services
from bot.games.people import Place
from bot.render import daily, teaching
from bot.render.text import Usage
from bot.storage import recaps, servers

RECAP_RETRY = timedelta(minutes=1)


async def say_hello(services: Services, place: Place, usage: Usage) -> None:
    assert place.server_id
    if await services.database.write(servers.claim_greeting, place.server_id):
        await services.courier.post(place, teaching.hello(usage), f"hello {place.server_id}")


async def post_recap(services: Services, server_id: int) -> None:
    claim = await services.database.write(recaps.claim, server_id, services.clock())
    if claim is None:
        return
    place, key = Place(claim.channel_id, server_id), f"recap {server_id} {claim.recap.number}"
    receipt = await services.courier.post(place, daily.recap(claim.recap), key)
    if receipt.outcome is Outcome.FAILED:
        await services.database.write(recaps.postpone, server_id, services.clock() + RECAP_RETRY)
