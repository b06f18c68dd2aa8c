"""Why a value for a setting is refused."""

from bot.features.settings import mistakes
from bot.language.catalogue import Language
from bot.language.vocabulary import MOD
from bot.messaging.markup import REAL_WORDS, Usage, sentences
from bot.messaging.spelling import quoted
from bot.servers.mistakes import TooManyOwnWords
from bot.servers.views import channel_list, role_fault


def refusal(error: Exception, say: Language, usage: Usage) -> str | None:
    match error:
        case mistakes.CannotPost(channel_ids):
            return say(
                "I can't post in {channels}. Let me send there, or pick another.",
                channels=channel_list(channel_ids),
            )
        case mistakes.NoWideList(language):
            return say(
                "Only English has a wide dictionary. In {language}, add words with {allow}.",
                language=say.name_of(language),
                allow=usage(say, "settings words allow"),
            )
        case mistakes.NamedNoWords(action):
            example = f"{say.typed(f'words {action}')} {say(REAL_WORDS)}"
            return say(
                "Name the words, as in {example}.", example=usage.named(say, "settings", example)
            )
        case mistakes.NamedASlur(to_allow=True):
            return say("That names a slur, which no server can allow. Nothing was changed.")
        case mistakes.NamedASlur():
            return say("That names a slur, which is banned everywhere. Nothing was changed.")
        case TooManyOwnWords(wanted, most):
            return say(
                "That would make {wanted} words, and a server can have {most} in each language. "
                "Nothing was changed. Make room with {remove}.",
                wanted=wanted,
                most=most,
                remove=usage(say, "settings words remove"),
            )
        case mistakes.ResetIsForAll():
            return say(
                "A reset is for the whole server, and can't be narrowed. If you mean that, send "
                "{reset} alone. For one player, use {mod}. Anyone can erase their own data "
                "with {forget}.",
                mod=usage(say, "mod reset @someone", MOD),
                reset=usage(say, "settings reset"),
                forget=usage(say, "forget"),
            )
        case mistakes.VagueTimeZone(typed, places):
            return say(
                "I need a place for {typed}, so that I can follow its clocks. Try {places}.",
                typed=quoted(say, typed),
                places=say.one_of(
                    [
                        usage(say, f"settings timezone {places[0]}"),
                        *(f"`{each}`" for each in places[1:]),
                    ]
                ),
            )
        case mistakes.NeedsDayAndTime(stray):
            return sentences(
                stray and say("I don't know {typed} here.", typed=quoted(say, stray)),
                say(
                    "Give a day and a time, as in {example}, or `off`.",
                    example=usage(say, "settings tournament friday 20:00 #channel"),
                ),
            )
        case mistakes.NotARole(""):
            return say("Name a role, or `off`. Type @ and pick one from the list.")
        case mistakes.NotARole(typed):
            return say(
                "{typed} isn't a role of this server. Type @ and pick one from the list.",
                typed=quoted(say, typed),
            )
        case mistakes.UnfitRole(fault, role_id):
            return role_fault(say, fault, role_id)
        case mistakes.NotAChannel(""):
            return say("Name a channel. Type # and pick one from the list.")
        case mistakes.NotAChannel(typed):
            return say(
                "{typed} isn't a channel of this server. Type # and pick one from the list.",
                typed=quoted(say, typed),
            )
        case mistakes.UnknownTimeZone(""):
            return say("Name a time zone. Try a region and city, like `Europe/Paris`.")
        case mistakes.UnknownTimeZone(typed, suggestion):
            return say(
                "I don't know the time zone {typed}. Try a region and city, like `{zone}`.",
                typed=quoted(say, typed),
                zone=suggestion or "Europe/Paris",
            )
    return None
