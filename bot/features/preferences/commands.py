"""`!poker preferences`, and its switches."""

from dataclasses import replace
from functools import partial

from bot.database.transactions import Database
from bot.features.preferences import views
from bot.messaging.command import Command, Section, named_values, switch
from bot.messaging.reply import Reply
from bot.messaging.request import Request
from bot.servers import preferences
from scoring.wording import later

_OPTIONS = (
    switch("pings", later("Whether I may notify you")),
    switch("challenges", later("Whether people may challenge you")),
)


def command(database: Database) -> Command:
    async def choose(request: Request, **changes: bool) -> Reply:
        asker = request.author.id
        if changes:
            chosen = await database.write(preferences.change, asker, changes)
        else:
            chosen = (await database.read(preferences.of, [asker]))[asker]
        return views.preferences(request.say, asker, chosen, saved=bool(changes))

    async def flip(request: Request, name: str, value: str) -> Reply:
        return replace(await choose(request, **{name: value == "on"}), replaces=True)

    return Command(
        "preferences",
        later("Turn your pings or challenges off or on"),
        choose,
        Section.MORE,
        order=1,
        syntax=later("[name on|off]"),
        detail=later("They hold in every server."),
        examples=("pings off",),
        aliases=("prefs",),
        cues=("pings", "challenges", "mute", "notifications", "unsubscribe"),
        options=_OPTIONS,
        from_text=partial(named_values, _OPTIONS),
        askers_buttons={"prefer": flip},
        anywhere=True,
        private=True,
    )
