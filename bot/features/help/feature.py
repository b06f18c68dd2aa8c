"""Help on every other feature's commands, and the greeting."""

from sqlalchemy import Connection

from bot.features.declaration import Feature, Services
from bot.features.help import store
from bot.features.help.commands import Help
from bot.features.help.views.greeting import hello
from bot.language.catalogue import language
from bot.messaging import outbox
from bot.messaging.delivery import posting_topic
from bot.messaging.outbox import Item
from bot.messaging.people import Place
from bot.messaging.reply import Reply
from bot.servers import store as servers
from bot.servers.languages import spoken


def feature(services: Services) -> Feature:
    database, timetable = services.database, services.timetable
    others = (command for each in services.earlier_features for command in each.commands)
    help = Help(services, others)

    async def greet(place: Place) -> None:
        outbox.expect(timetable, await database.write(store.queue_greeting, place, timetable.now()))

    def greeting(connection: Connection, item: Item) -> Reply:
        server = servers.get(connection, item.place.server_id or 0)
        offered = spoken(services.gateway.locale_of(server.id)) or server.language
        commands = help.switched_on(server.id)
        return hello(language(server.language), services.usage, commands, language(offered))

    return Feature(
        help.commands,
        topics=(posting_topic(store.HELLO, database, greeting),),
        on_joining=(greet,),
    )
