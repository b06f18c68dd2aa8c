"""Deciding what typed text is: words to judge, a command, or a mistyping of either."""

from collections.abc import Sequence
from functools import partial

from bot.app.arguments import read_text
from bot.messaging import reading, refusals
from bot.messaging.command import Arguments, Command, Section, WordsToJudge, by_name
from bot.messaging.guessing import Guesser, asked_about, looks_like_hands
from bot.messaging.markup import masked
from bot.messaging.mistakes import PointedElsewhere, UnknownCommand
from bot.messaging.request import Request
from bot.servers.access import Access
from scoring.words.lexicon import Lexicons
from scoring.words.spelling import spell

Reading = tuple[Command, Arguments]


class Reader:
    """Finds the command and arguments in typed text, and checks that the author may run it."""

    def __init__(self, commands: Sequence[Command], access: Access, lexicons: Lexicons) -> None:
        self._by_name, self._guesser = by_name(commands), Guesser(commands)
        self._recognising = [(each, each.recognises) for each in commands if each.recognises]
        self._access, self._lexicons = access, lexicons

    def read(self, request: Request, text: str) -> Reading:
        """Return the command to run. Text with two readings gets a note saying which was taken."""
        words, say, usage = reading.words(text), request.say, request.usage
        words, between = _without_connectives(request, words)
        if len(words) > 1 and all(reading.is_judged(word, request.language) for word in words):
            namesake = self._by_name.get(words[0].lower())
            if namesake and all(_is_argument(request, namesake, word) for word in words[1:]):
                return self._as_command(request, namesake, reading.split_command(text)[1])
            if namesake and namesake.name == "judge" and words[2:]:
                request.notes.append(refusals.judge_is_the_verb(say))
                del words[0]
            elif namesake:
                request.notes.append(refusals.judged_as_words(say, usage, namesake))
            request.notes += [refusals.taken_as_versus(say, word) for word in between[:1]]
            return self._as_judging(request, words)
        if judging := self._with_wild_letter(request, words, text):
            return judging
        name, rest = reading.split_command(text)
        if name == "play" and (game := self._by_name.get(reading.split_command(rest)[0])):
            name, rest = reading.split_command(rest if game.section is Section.PLAY else text)
        if (
            name in self._by_name
            and rest.lower().rstrip("?") in ("help", "rules")
            and name != "help"
        ):
            name, rest = "help", name
        if command := self._by_name.get(name or "help"):
            try:
                return self._as_command(request, command, rest)
            except WordsToJudge as meant:
                return self._as_judging(request, meant.words)
        for command, fits in self._recognising:
            if fits(request.vocabulary.in_english(text, *command.topics)):
                request.notes.append(refusals.taken_as(say, usage, command))
                return self._as_command(request, command, text)
        return self._guess(request, words or [name])

    def _with_wild_letter(self, request: Request, words: list[str], text: str) -> Reading | None:
        """Return the judge and its arguments, if the text is words to judge and a wild letter."""
        words, wild = reading.take_wild(request.vocabulary.with_english_wild(words))
        is_word = partial(reading.is_judged, language=request.language)
        if wild is None or not words or not all(map(is_word, words)):
            return None
        if words[0].lower() in self._by_name and not (wild and words[1:]):
            return None
        if any(fits(text) for _, fits in self._recognising):  # Such as AKQJT KKQQJ wild J.
            return None
        if words[0].lower() == "judge" and words[2:]:
            del words[0]
        elif namesake := self._by_name.get(words[0].lower()):
            request.notes.append(refusals.judged_as_words(request.say, request.usage, namesake))
        return self._as_judging(request, words, wild)

    def _guess(self, request: Request, words: list[str]) -> Reading:
        """Judge text that looks like words, hinting at any likely command. Refuse other text."""
        first, say, usage = words[0], request.say, request.usage
        guess, language = self._guesser.named_in(words), request.language
        is_word = partial(reading.is_judged, language=language)
        is_plain_word = first in self._lexicons(language) or (is_word(first) and bool(words[1:]))
        if not is_plain_word and (guess is None or reading.is_mention(guess.typed)):
            guess = self._guesser.near(first) or guess
        whole = any(map(is_word, words))
        rivals = [each for each in words if is_word(each) and not (guess and each == guess.typed)]

        if (whole and not words[1:]) or (looks_like_hands(words) and (rivals or not guess)):
            if guess:
                request.notes.append(refusals.guessed(say, usage, guess))
            elif not whole:
                request.notes.append(refusals.see_help(say, usage))
            return self._as_judging(request, words)
        if guess and guess.pointer:
            raise PointedElsewhere(guess.pointer)
        if guess:
            raise UnknownCommand(
                first if guess.typed == first else " ".join(words), guess.suggestion_for(words)
            )
        meant = [
            masked(spell(word, language), language).lower()
            for word in asked_about(words, language)[: reading.MOST_WORDS]
        ]
        verb = "judge " if usage.needs_verb else ""
        raise UnknownCommand(" ".join(words), verb + " ".join(meant) if meant[1:] else None)

    def _as_command(self, request: Request, command: Command, text: str) -> Reading:
        self._access.require(command, request)
        return command, read_text(command, request, text)

    def _as_judging(
        self, request: Request, words: Sequence[str], wild: str | None = None
    ) -> Reading:
        self._access.require(judge := self._by_name["judge"], request)
        return judge, {"words": words, "wild": wild}


def _is_argument(request: Request, command: Command, word: str) -> bool:
    """Return whether a five-letter word after a five-letter command is that command's argument."""
    english = request.vocabulary.in_english(word, *command.topics)
    is_choice = english != word and any(english in each.choices for each in command.options)
    return is_choice or bool(command.claims and command.claims(word))


def _without_connectives(request: Request, words: list[str]) -> tuple[list[str], list[str]]:
    """Return the words without any translated "vs", and each dropped word that could be a hand."""
    connectives = request.vocabulary.connectives
    if connectives.isdisjoint(map(str.lower, words)):
        return words, []
    kept, doubtful = [], []
    for at, word in enumerate(words):
        could_play = reading.is_judged(word, request.language)
        if word.lower() not in connectives or (could_play and at in (0, len(words) - 1)):
            kept.append(word)
        elif could_play:
            doubtful.append(word)
    return kept, doubtful
