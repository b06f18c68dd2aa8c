"""What the bot says of one guess, and of a request that changes nothing."""

from bot.features.hunt.rules import mistakes
from bot.features.hunt.rules.hunt import Hunt
from bot.features.hunt.rules.hunter import Mark
from bot.language.catalogue import Language
from bot.messaging.markup import Usage, bold, masked
from bot.messaging.reply import Reaction, Reply
from bot.play.views.refused_words import BANNED
from scoring.wording import later

EMOJI = {
    Mark.FILLED: "✅",
    Mark.OUTSIDE: "👍",
    Mark.REPEATED: "🔁",
    Mark.UNKNOWN: "❓",
    Mark.KEYLESS: "🔑",
}
_SENTENCES = {
    Mark.FILLED: later("{word} fills a row."),
    Mark.OUTSIDE: later("{word} is good, but outside the ten."),
    Mark.REPEATED: later("{word} has been found already."),
    Mark.UNKNOWN: later("{word} isn't in my dictionary."),
    Mark.KEYLESS: later("{word} doesn't use the key tile."),
}


def sentence(say: Language, hunt: Hunt, word: str, mark: Mark) -> str:
    shown = masked(masked(word, hunt.rack.language), say.code)
    is_banned = hunt.rack.score(word).word in hunt.rack.dictionary.own_words.banned
    message = BANNED if mark is Mark.UNKNOWN and is_banned else _SENTENCES[mark]
    return f"{EMOJI[mark]} {say(message, word=bold(shown))}"


def reaction(say: Language, hunt: Hunt, text: str, request_id: int) -> Reply:
    mark = hunt.mark_of(text, request_id)
    return Reply(
        sentence(say, hunt, hunt.rack.score(text).spelled, mark),
        reaction=Reaction(EMOJI[mark], matters=mark is Mark.FILLED),
    )


def legend(say: Language) -> str:
    marks = {mark.value: emoji for mark, emoji in EMOJI.items()}
    return say(
        "{filled} fills a row · {outside} good, but not in the ten · "
        "{repeated} already found · {unknown} not in my dictionary",
        **marks,
    )


def must_end_first(say: Language) -> str:
    return say("This hunt is under way, and has to end before another can start here.")


def already_open(say: Language) -> Reply:
    return Reply(say("The next rack is already here, just below."), private=True)


def pointer(say: Language, usage: Usage) -> str:
    return say(
        "A hunt's board has **More clues**, and then **Give up**. {hunt} brings the board down.",
        hunt=usage(say, "hunt"),
    )


def refusal(error: Exception, say: Language, usage: Usage) -> str | None:
    if isinstance(error, mistakes.NotAHunter):
        return say("That's for those who are hunting. Guess a word first.")
    return None
