"""Help on every other feature's commands, and the greeting."""

from collections.abc import Sequence

from bot.database.transactions import Database
from bot.features.declaration import Feature
from bot.features.help import store, views
from bot.features.help.commands import commands
from bot.hosting.timetable import Timetable
from bot.language.catalogue import language
from bot.messaging import outbox
from bot.messaging.gateway import Gateway
from bot.messaging.markup import Usage
from bot.messaging.outbox import Item, Topic
from bot.messaging.people import Place
from bot.messaging.reply import Outcome, Receipt
from bot.servers import store as servers
from bot.servers.languages import spoken


def feature(
    database: Database,
    gateway: Gateway,
    timetable: Timetable,
    usage: Usage,
    others: Sequence[Feature],
) -> Feature:
    async def greet(place: Place) -> None:
        outbox.expect(timetable, await database.write(store.queue_greeting, place, timetable.now()))

    async def say_hello(item: Item, _: Receipt | None) -> bool:
        server = await database.read(servers.get, item.place.server_id or 0)
        key, say = f"hello {server.id}", language(server.language)
        offered = language(spoken(gateway.locale_of(server.id)) or say.code)
        sent = await gateway.post(item.place, views.hello(say, usage, offered), key)
        return sent.outcome is not Outcome.FAILED

    return Feature(
        commands(command for each in others for command in each.commands),
        topics=(Topic(store.HELLO, say_hello),),
        on_joining=(greet,),
    )
