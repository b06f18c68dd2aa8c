"""`!poker forget`: erase a person's data, once they confirm."""

from bot.commands.access import require_asker
from bot.commands.announcing import publish
from bot.commands.command import Command
from bot.commands.courier import Receipt
from bot.commands.request import Request
from bot.render import options
from bot.render.reply import Reply
from bot.storage import personal


async def forget(request: Request) -> Reply:
    asker = request.author.id
    private = request.can_be_private
    return options.confirm_forget(asker) if private else options.in_private(f"forget:{asker}")


async def ask(request: Request, asker_id: str) -> Reply:
    require_asker(request, asker_id)
    return await forget(request)


async def erase(request: Request, asker_id: str) -> Reply:
    require_asker(request, asker_id)
    services = request.services
    forfeited = await services.database.write(personal.forget, request.author.id, request.now)

    async def tell_opponents(receipt: Receipt) -> None:
        for round in forfeited:
            await publish(services, round)

    request.afterwards(tell_opponents)
    return options.was_forgotten()


async def cancel(request: Request) -> Reply:
    return options.kept()


COMMAND = Command(
    "forget",
    "Erase your data everywhere",
    forget,
    section="More",
    detail="It asks first. Your open rounds are forfeited, and your opponents keep their records.",
    actions={"forget": ask, "forget-now": erase, "cancel": cancel},
    anywhere=True,
    private=True,
)
