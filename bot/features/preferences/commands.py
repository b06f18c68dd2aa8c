"""`!poker preferences`, and its switches."""

from dataclasses import replace
from functools import partial

from bot.database.transactions import Database
from bot.features.preferences import views
from bot.language.vocabulary import OPTIONS
from bot.messaging import reading
from bot.messaging.command import LANGUAGE, Command, Section, named_values, switch
from bot.messaging.reply import Reply
from bot.messaging.request import Request
from bot.servers import preferences
from bot.servers.languages import Languages
from scoring.wording import later


def _language(request: Request, text: str) -> str:
    is_auto = reading.squashed(text) in (views.AUTO, "off")
    return views.AUTO if is_auto else reading.language_code(text, [views.AUTO])


_OPTIONS = (
    switch("pings", later("Whether I may notify you")),
    switch("challenges", later("Whether people may challenge you")),
    replace(
        LANGUAGE,
        description=later("The language of what only you see. auto follows your Discord"),
        choices=(views.AUTO, *LANGUAGE.choices),
        read=_language,
        topics=(OPTIONS,),
    ),
)


def command(database: Database, languages: Languages) -> Command:
    async def choose(request: Request, **changes: bool | str) -> Reply:
        asker = request.author.id
        if changes:
            stored = {
                name: None if value == views.AUTO else value for name, value in changes.items()
            }
            chosen = await database.write(preferences.change, asker, stored)
            languages.author_chose(request, chosen)
        else:
            chosen = (await database.read(preferences.of, [asker]))[asker]
        return views.preferences(request.say, asker, chosen, saved=bool(changes))

    async def flip(request: Request, name: str, value: str) -> Reply:
        chosen = await database.write(preferences.change, request.author.id, {name: value == "on"})
        shown = views.preferences(request.in_place, request.author.id, chosen, saved=True)
        return replace(shown, replaces=True)

    async def pick_language(request: Request) -> Reply:
        code = None if request.answer == views.AUTO else reading.language_code(request.answer)
        chosen = await database.write(preferences.change, request.author.id, {"language": code})
        languages.author_chose(request, chosen)
        shown = views.preferences(request.in_place, request.author.id, chosen, saved=True)
        return replace(shown, replaces=True)

    return Command(
        "preferences",
        later("Choose your language, or turn pings or challenges off"),
        choose,
        Section.MORE,
        order=1,
        syntax=later("[name value]"),
        detail=later(
            "They hold in every server: `pings on` or `off`, `challenges on` or `off`, and "
            "`language fr` or `auto`, for private replies and DMs."
        ),
        examples=("pings off",),
        aliases=("prefs",),
        cues=("pings", "challenges", "mute", "notifications", "unsubscribe"),
        topics=(OPTIONS,),
        options=_OPTIONS,
        from_text=partial(named_values, _OPTIONS),
        askers_buttons={"prefer": flip, "prefer-language": pick_language},
        anywhere=True,
        private=True,
    )
