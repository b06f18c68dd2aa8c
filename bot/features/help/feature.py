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
        key = f"hello {item.place.server_id}"
        sent = await gateway.post(item.place, views.hello(language(), usage), key)
        return sent.outcome is not Outcome.FAILED

    return Feature(
        commands(command for each in others for command in each.commands),
        topics=(Topic(store.HELLO, say_hello),),
        on_joining=(greet,),
    )
