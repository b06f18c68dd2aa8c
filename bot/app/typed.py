"""Deciding what typed text is: words to judge, a command, or a mistyping of either."""

from collections.abc import Sequence
from functools import cache, partial

from bot.app.arguments import read_text
from bot.language.vocabulary import command_named
from bot.messaging import reading, refusals
from bot.messaging.command import Arguments, Command, Section, WordsToJudge, by_name
from bot.messaging.guessing import Guesser, asked_about, is_talk, looks_like_hands
from bot.messaging.mistakes import AskedAboutWords, PointedElsewhere, UnknownCommand
from bot.messaging.request import Request
from bot.messaging.verdicts import plain_word
from bot.servers.access import Access
from scoring import score
from scoring.words.lexicon import Lexicons

Reading = tuple[Command, Arguments]


class Reader:
    """Finds the command and arguments in typed text, and checks that the author may run it."""

    def __init__(self, commands: Sequence[Command], access: Access, lexicons: Lexicons) -> None:
        self._by_name, self._guesser_for = by_name(commands), cache(partial(Guesser, commands))
        self._recognising = [(each, each.recognises) for each in commands if each.recognises]
        self._access, self._lexicons = access, lexicons

    def read(self, request: Request, text: str) -> Reading:
        """Return the command to run. Text with two readings gets a note saying which was taken."""
        words, say, usage = reading.words(text), request.say, request.usage
        words, between = _without_connectives(request, words)
        if len(words) > 1 and all(reading.is_judged(word, request.language) for word in words):
            namesake = self._named(words[0])
            fits = namesake and all(self._takes(request, namesake, word) for word in words[1:])
            if namesake and fits and words[0].lower() in self._by_name:
                return self._as_command(request, namesake, reading.split_command(text)[1])
            if namesake and namesake.name == "judge" and words[2:]:
                request.notes.append(refusals.judge_is_the_verb(say))
                del words[0]
            elif namesake and fits:
                meant = " ".join([namesake.name, *words[1:]]).lower()
                request.notes.append(refusals.did_you_mean(say, usage, meant))
            elif namesake:
                request.notes.append(refusals.judged_as_words(say, usage, namesake))
            request.notes += [refusals.taken_as_versus(say, word) for word in between[:1]]
            return self._as_judging(request, words)
        if judging := self._with_wild_letter(request, words, text):
            return judging
        name, rest = reading.split_command(text)
        if name == "play" and (game := self._by_name.get(reading.split_command(rest)[0])):
            name, rest = reading.split_command(rest if game.section is Section.PLAY else text)
        asks_for_help = command_named(rest.rstrip(" ?")) in ("help", "rules")
        is_to_score = name == "hand" and reading.is_judged(rest, request.language)
        if name in self._by_name and name != "help" and asks_for_help and not is_to_score:
            name, rest = "help", name
        if command := self._by_name.get(name or "help"):
            try:
                return self._as_command(request, command, rest)
            except WordsToJudge as meant:
                return self._as_judging(request, meant.words)
        for command, recognises in self._recognising:
            if recognises(request.vocabulary.in_english(text, *command.topics)):
                request.notes.append(refusals.taken_as(say, usage, command))
                return self._as_command(request, command, text)
        return self._guess(request, words or [name])

    def _with_wild_letter(self, request: Request, words: list[str], text: str) -> Reading | None:
        """Return the judge and its arguments, if the text is words to judge and a wild letter."""
        words, wild = reading.take_wild(request.vocabulary.with_english_wild(words))
        is_word = partial(reading.is_judged, language=request.language)
        if wild is None or not words or not all(map(is_word, words)):
            return None
        if self._named(words[0]) and not (wild and words[1:]):
            return None
        if any(fits(text) for _, fits in self._recognising):  # Such as AKQJT KKQQJ wild J.
            return None
        if words[0].lower() == "judge" and words[2:]:
            del words[0]
        elif namesake := self._named(words[0]):
            request.notes.append(refusals.judged_as_words(request.say, request.usage, namesake))
        return self._as_judging(request, words, wild)

    def _guess(self, request: Request, words: list[str]) -> Reading:
        """Judge text that looks like words, hinting at any likely command. Refuse other text."""
        first, say, usage = words[0], request.say, request.usage
        guesser, language = self._guesser_for(request.typed_in), request.language
        guess, asked = guesser.named_in(words), asked_about(words, language)
        is_word = partial(reading.is_judged, language=language)
        is_plain_word = first in self._lexicons(language) or (is_word(first) and bool(words[1:]))
        may_be_misspelt = not (is_plain_word or (words[1:] and is_talk(first, language)))
        if may_be_misspelt and (guess is None or reading.is_mention(guess.typed)):
            guess = guesser.near(first) or guess
        whole = any(map(is_word, words))
        rivals = [each for each in words if is_word(each) and not (guess and each == guess.typed)]

        gone_wrong = looks_like_hands(words, language) and (rivals or not guess)
        if (whole and not words[1:]) or gone_wrong:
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
        if not asked[1:]:
            raise UnknownCommand(" ".join(words), None)
        hands = (score(word, language=language) for word in asked[: reading.MOST_WORDS])
        raise AskedAboutWords(" ".join(words), " ".join(map(plain_word, hands)).lower())

    def _named(self, word: str) -> Command | None:
        return self._by_name.get(command_named(word))

    def _takes(self, request: Request, command: Command, word: str) -> bool:
        """Return whether a five-letter word after a five-letter name is that command's argument."""
        if command.name == "help":
            return self._named(word) is not None
        english = request.vocabulary.in_english(word, *command.topics)
        is_choice = english != word and any(english in each.choices for each in command.options)
        return is_choice or bool(command.claims and command.claims(word))

    def _as_command(self, request: Request, command: Command, text: str) -> Reading:
        self._access.require(command, request)
        return command, read_text(command, request, text)

    def _as_judging(
        self, request: Request, words: Sequence[str], wild: str | None = None
    ) -> Reading:
        self._access.require(judge := self._by_name["judge"], request)
        return judge, {"words": words, "wild": wild}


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
