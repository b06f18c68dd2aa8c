"""The confirmations and results of `mod bar`, `mod unbar` and `mod reset`."""

from collections.abc import Sequence

from bot.features.moderation import mistakes
from bot.language.catalogue import Language
from bot.language.vocabulary import MOD
from bot.messaging.card import INFO
from bot.messaging.markup import Usage, bold, display_name, lines, mention, sentences, small_print
from bot.messaging.people import Person
from bot.messaging.prompts import confirmation
from bot.messaging.reply import Reply
from scoring.wording import later

MOST_LISTED = 70
"""How many mentions fit in one message."""

TOOLS = later(
    "It answers in private, and asks before it destroys anything.\n"
    "- `review @x`: their play, beside the server's\n"
    "- `bar @x`, `unbar @x`: out of games and boards\n"
    "- `bars`: who is barred\n"
    "- `reset @x`: erase their records here\n"
    "- `void [@x]`: take back a finished game\n"
    "- `cancel [@x]`: stop an open game\n"
    "- `log`: what moderators have done"
)


def name_of(say: Language, person: Person | None) -> str:
    """Return a person's name in bold, or a silent mention if no name is stored for them."""
    if person is None:
        return say("a former player")
    return bold(display_name(say, person.name)) if person.name else mention(person.id)


def overview(say: Language, usage: Usage) -> Reply:
    lead = say("Add one of these to {mod}.", mod=usage(say, "mod"))
    return Reply(sentences(lead, say(TOOLS)), card=INFO, private=True)


def confirm_bar(say: Language, player: Person, playing: int, asker_id: int) -> Reply:
    question = sentences(
        say(
            "Bar {name} from this server's games, and hide them on its boards? Their records are "
            "kept, and past results stand.",
            name=name_of(say, player),
        ),
        say.plural("They forfeit {count} open game.", "They forfeit {count} open games.", playing)
        if playing
        else None,
    )
    return confirmation(say, question, say("Bar them"), f"mod-bar:{player.id}:{asker_id}")


def barred(say: Language, usage: Usage, player: Person, is_news: bool, stored: bool) -> Reply:
    name = name_of(say, player)
    text = lines(
        sentences(
            say("{name} is barred here.", name=name)
            if is_news
            else say("{name} was barred here already.", name=name),
            say("{unbar} lifts it.", unbar=usage(say, "mod unbar @someone", MOD)),
        ),
        None
        if stored
        else small_print(say("Nothing is stored here, so it lasts until I restart.")),
    )
    return _outcome(text)


def confirm_unbar(say: Language, player: Person, asker_id: int) -> Reply:
    question = say("Lift the bar on {name}?", name=name_of(say, player))
    return confirmation(say, question, say("Lift the bar"), f"mod-unbar:{player.id}:{asker_id}")


def unbarred(say: Language, player: Person, was_barred: bool) -> Reply:
    name = name_of(say, player)
    if was_barred:
        return _outcome(say("{name} may play here again, and is back on the boards.", name=name))
    return _outcome(say("{name} isn't barred here, so nothing has changed.", name=name))


def bars(say: Language, barred: Sequence[int | None]) -> Reply:
    if not barred:
        return Reply(say("Nobody is barred here."), card=INFO)
    ids, forgotten = [id for id in barred if id], barred.count(None)
    names = list(map(mention, ids[:MOST_LISTED]))
    if others := len(ids[MOST_LISTED:]):
        names.append(say.plural("{count} other", "{count} others", others))
    if forgotten:
        names.append(say.plural("{count} former player", "{count} former players", forgotten))
    return Reply(say("Barred here: {names}.", names=say.all_of(names)), card=INFO)


def confirm_reset(say: Language, player: Person, asker_id: int) -> Reply:
    question = say(
        "This erases the ratings, records, season points and titles of {name} in this server, for "
        "good. Their opponents lose only their head-to-head scores with them. To give opponents "
        "their rating back, void the games first. Are you sure?",
        name=name_of(say, player),
    )
    return confirmation(say, question, say("Reset them"), f"mod-reset:{player.id}:{asker_id}")


def was_reset(say: Language, player: Person) -> Reply:
    return _outcome(say("{name} starts afresh in this server.", name=name_of(say, player)))


def refusal(error: Exception, say: Language, usage: Usage) -> str | None:
    match error:
        case mistakes.NeedsPlayer(action):
            return say(
                "Say whom, as in {example}.", example=usage(say, f"mod {action} @someone", MOD)
            )
        case mistakes.OnePlayerAtATime():
            return say("I take one player at a time. Send it again for each.")
        case mistakes.BotsDoNotPlay():
            return say("Bots have no records here. Mention a person.")
        case mistakes.NothingToVoid():
            return say("That game has no result to take back. It may have been voided already.")
        case mistakes.NothingToCancel():
            return say(
                "That game is over. To take back its result, use {void}.",
                void=usage(say, "mod void", MOD),
            )
        case mistakes.SeasonClosed():
            return say("Only this month's games and last month's can be voided.")
    return None


def _outcome(text: str) -> Reply:
    return Reply(text, card=INFO, private=True, replaces=True, confirms=True)
