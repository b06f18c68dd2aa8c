"""What the bot says when a request cannot work: what happened, then what to do next."""

from collections.abc import Callable, Sequence

from bot.language.catalogue import Language
from bot.messaging import mistakes
from bot.messaging.command import Command
from bot.messaging.guessing import Guess
from bot.messaging.markup import REAL_WORDS, Usage, bold, lines, sentences, small_print
from bot.messaging.open_racks import OpenRack
from bot.messaging.prompts import enter_word
from bot.messaging.reply import Reply
from bot.messaging.spelling import bad_word, quoted
from scoring import BadWord, KeyTileUnused, MissingTiles, NotInDictionary, playable_in
from scoring.words.dictionary import Entry
from scoring.words.slurs import is_slur

Refusal = Callable[[Exception, Language, Usage], str | Reply | None]
"""Returns the reply for an error that it knows, and None for any other."""


def secret_word(error: Exception, say: Language, usage: Usage) -> Reply | None:
    if not isinstance(error, mistakes.SecretWord):
        return None
    text = say(
        "That word was not entered, and I won't repeat it while your rack is open. "
        "**Enter word** plays it in private. If others can see your message, delete it."
    )
    return Reply(text, (enter_word(say, error.button_id),), private=True)


def refusal(error: Exception, say: Language, usage: Usage) -> str | None:
    match error:
        case BadWord():
            return unplayable(error, say, usage)
        case mistakes.TooLong(limit):
            return say.plural(
                "That's too long for me. Keep it under {count} character.",
                "That's too long for me. Keep it under {count} characters.",
                limit,
            )
        case mistakes.TooManyWords(count, limit):
            return say.plural(
                "That's {count} word, and I take up to {limit}. Drop {excess}.",
                "That's {count} words, and I take up to {limit}. Drop {excess}.",
                count,
                limit=limit,
                excess=count - limit,
            )
        case mistakes.NoWords():
            return say(
                "Give me five-letter words to judge, like {example}.", example=usage.judging(say)
            )
        case mistakes.UnknownCommand(typed, None):
            return say(
                "I don't know {typed}. {help} lists my commands.",
                typed=quoted(say, typed),
                help=usage(say, "help"),
            )
        case mistakes.UnknownCommand(typed, str(suggestion)):
            return say(
                "I don't know {typed}. Did you mean {command}?",
                typed=quoted(say, typed),
                command=usage(say, suggestion),
            )
        case mistakes.AskedAboutWords(typed, words):
            return say(
                "I don't know {typed}. Did you mean {command}?",
                typed=quoted(say, typed),
                command=usage.of_words(words),
            )
        case mistakes.UnknownChoice(typed, choices, topics):
            return unknown_choice(say, typed, [f"`{say.typed(each, *topics)}`" for each in choices])
        case mistakes.PointedElsewhere(pointer):
            return pointer(say, usage)
        case mistakes.StrayWords(typed, command):
            return say(
                "I don't know {typed} here. {help} shows what it takes.",
                typed=quoted(say, typed),
                help=usage(say, f"help {command}"),
            )
        case mistakes.TwoAnswers(first, second):
            return say(
                "It's {first} or {second}, not both. Choose one.",
                first=quoted(say, say.typed(first)),
                second=quoted(say, say.typed(second)),
            )
        case mistakes.OnlyBySlash(command):
            return say(
                "Only a slash command can be kept private. Use {command}.",
                command=f"`/poker {command} private:True`",
            )
        case mistakes.TooManyPresses():
            return say("That's a lot of presses. Give me a few seconds.")
        case mistakes.Busy():
            return say("I'm working out several of those already. Ask again in a few seconds.")
        case mistakes.EditedTooLate():
            return say(
                "That message has already opened a round, and an edit can't change it. "
                "Press **Withdraw** on the offer, and send a new one."
            )
        case mistakes.UnknownButton():
            return say(
                "I don't know that button. {help} lists what I can do.", help=usage(say, "help")
            )
        case mistakes.NotYourButton():
            return say("That button belongs to whoever asked. Send the command to get your own.")
        case mistakes.TooFast(commands, seconds):
            return say.plural(
                "That's over {count} command in {seconds} seconds. Give me a moment.",
                "That's over {count} commands in {seconds} seconds. Give me a moment.",
                commands,
                seconds=seconds,
            )
        case mistakes.NotAWildLetter():
            example = usage.of_words(f"{say(REAL_WORDS)} {say.typed('wild')} e")
            return say("Name one letter of the alphabet as wild, like {example}.", example=example)
        case mistakes.WildIsDealt():
            return say("I choose the wild letter as I deal, so write `wild` alone.")
        case mistakes.NotATime(typed):
            return say(
                "{typed} isn't a time of day. Write one like `20:00`.", typed=quoted(say, typed)
            )
        case mistakes.NotAPerson(typed):
            return say(
                "I can't tell who {typed} is. Type @ and pick them from the list.",
                typed=quoted(say, typed),
            )
    return None


def unplayable(error: BadWord, say: Language, usage: Usage) -> str:
    if isinstance(error, NotInDictionary):
        return say("{word} isn't in my dictionary. Try another.", word=quoted(say, error.word))
    if isinstance(error, KeyTileUnused):
        return say(
            "{word} doesn't use the key tile, {letter}. Try another.",
            word=quoted(say, error.word),
            letter=error.letter,
        )
    if not isinstance(error, MissingTiles):
        return bad_word(error, say, usage)
    return say.plural_spelled(
        "{word} needs {count} {letter} and the rack has {held}. Try another.",
        "{word} needs {count} {letter}s and the rack has {held}. Try another.",
        error.needed,
        word=quoted(say, error.word),
        letter=error.letter,
        held=say.spelled(error.held),
    )


def taken_for_rack(say: Language, tiles: str) -> str:
    return say("I took that for the rack that you saw last: {rack}", rack=" ".join(tiles))


def taken_for_hunt(say: Language, reply: Reply, secret: OpenRack) -> Reply:
    note = say("I took that for the hunt. **Enter word** plays your other rack.")
    return Reply(lines(reply.text, small_print(note)), (enter_word(say, secret.button_id),))


def accents(say: Language, entries: Sequence[Entry]) -> str | None:
    """Name the first of the words that differ from a refused one only in their accents."""
    meant = next((entry.hand for entry in entries if not entry.coarse), None)
    return say("Mind the accents: {word} is a word.", word=bold(meant.spelled)) if meant else None


def good_elsewhere(say: Language, typed: str, language: str) -> str | None:
    others = playable_in(typed)
    if not others or language in others or is_slur(typed, language):
        return None
    return say(
        "It's a word in {others}, but this is played in {language}.",
        others=say.all_of(list(map(say.name_of, others))),
        language=say.name_of(language),
    )


def unknown_choice(say: Language, typed: str, choices: list[str]) -> str:
    if not typed:
        return say("Add {choices}.", choices=say.one_of(choices))
    return say(
        "I don't know {typed} here. Choose {choices}.",
        typed=quoted(say, typed),
        choices=say.one_of(choices),
    )


def guessed(say: Language, usage: Usage, guess: Guess) -> str:
    if guess.pointer:
        return guess.pointer(say, usage)
    return did_you_mean(say, usage, guess.suggestion)


def did_you_mean(say: Language, usage: Usage, command: str) -> str:
    return say("Did you mean {command}?", command=usage(say, command))


def see_help(say: Language, usage: Usage) -> str:
    return say("{help} shows what I can do.", help=usage(say, "help"))


def judged_as_words(say: Language, usage: Usage, command: Command) -> str:
    syntax = command.outlined(say, usage)
    return sentences(
        say("I judged those as words. For the command, type {command}.", command=syntax),
        say("Type @ and pick the person from the list.")
        if any(option.kind == "person" for option in command.options)
        else None,
    )


def judge_is_the_verb(say: Language) -> str:
    return say("I took `judge` as the command. To play it as a word, put it last.")


def taken_as_versus(say: Language, word: str) -> str:
    return say(
        "I took {word} as `vs`. To play it as a word, put it first or last.", word=quoted(say, word)
    )


def by_the_english_alphabet(say: Language, letter: str, language: str) -> str:
    return say(
        "The {language} alphabet has no {letter}, so I went by the English one.",
        language=say.name_of(language),
        letter=letter,
    )


def taken_as(say: Language, usage: Usage, command: Command) -> str:
    return say("I took that as {command}.", command=usage(say, command.name))


def left_out(say: Language, words: Sequence[str]) -> str:
    return say("I took {typed} as talk, and left it out.", typed=quoted(say, " ".join(words)))


def storage_trouble(say: Language) -> str:
    return say("I can't reach my database, so I couldn't confirm that. Try again in a moment.")


def apology(say: Language, reference: str) -> str:
    return say(
        "Sorry, that went wrong on my side. Try again, or give my owner the code `{code}`.",
        code=reference,
    )
