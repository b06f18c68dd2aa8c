"""`!poker rules`: the ladder of hands."""

from bot.commands.command import Command
from bot.commands.request import Request
from bot.render import teaching
from bot.render.reply import Reply


async def rules(request: Request) -> Reply:
    return Reply(teaching.rules(request.usage))


async def show_rules(request: Request) -> Reply:
    return Reply(teaching.rules(request.usage), private=True)


COMMAND = Command(
    "rules", "Show which hand beats which", rules, section="Words", actions={"rules": show_rules}
)
