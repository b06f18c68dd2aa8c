"""Deciding what typed text is: words to judge, a command, or a miss at either."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.messaging import reading, refusals
from bot.messaging.command import Arguments, Command, Section, WordsToJudge, by_name
from bot.messaging.guessing import Guesser, asked_about, is_try_at_words
from bot.messaging.markup import masked
from bot.messaging.mistakes import PointedElsewhere, UnknownCommand
from bot.messaging.request import Request
from bot.servers.access import Access
from scoring.words.lexicon import Lexicons
from scoring.words.spelling import is_word, spell


class Reading(NamedTuple):
    command: Command
    arguments: Arguments


class Reader:
    def __init__(self, commands: Sequence[Command], access: Access, lexicons: Lexicons) -> None:
        self._by_name, self._guesser = by_name(commands), Guesser(commands)
        self._recognising = [(each, each.recognises) for each in commands if each.recognises]
        self._access, self._lexicons = access, lexicons

    def read(self, request: Request, text: str) -> Reading:
        """Return what the author may have run. Where it could be read two ways, note which."""
        words, say, usage = reading.words(text), request.say, request.usage
        if len(words) > 1 and all(map(is_word, words)):
            namesake = self._by_name.get(words[0].lower())
            if namesake and namesake.claims and all(map(namesake.claims, words[1:])):
                return self._running(request, namesake, reading.split_command(text)[1])
            if namesake and namesake.name == "judge" and words[2:]:
                request.notes.append(refusals.judge_is_the_verb(say))
                del words[0]
            elif namesake:
                request.notes.append(refusals.judged_as_words(say, usage, namesake))
            return self._judging(request, words)
        name, rest = reading.split_command(text)
        if name == "play" and (game := self._by_name.get(reading.split_command(rest)[0])):
            name, rest = reading.split_command(rest if game.section is Section.PLAY else text)
        if name in self._by_name and rest.lower().rstrip("?") == "help":
            name, rest = "help", name
        if command := self._by_name.get(name or "help"):
            try:
                return self._running(request, command, rest)
            except WordsToJudge as meant:
                return self._judging(request, meant.words)
        if command := next((each for each, fits in self._recognising if fits(text)), None):
            request.notes.append(refusals.taken_as(say, usage, command))
            return self._running(request, command, text)
        return self._guessing(request, words or [name])

    def _guessing(self, request: Request, words: list[str]) -> Reading:
        """Treat a try at words as that, with a hint in case it was not. Refuse anything else."""
        first, say, usage = words[0], request.say, request.usage
        guess = self._guesser.named_in(words)
        is_plain_word = first in self._lexicons(say.code) or (is_word(first) and bool(words[1:]))
        if not is_plain_word and (guess is None or reading.is_mention(guess.typed)):
            guess = self._guesser.near(first) or guess
        whole = any(map(is_word, words))
        rivals = [each for each in words if is_word(each) and not (guess and each == guess.typed)]

        if (whole and not words[1:]) or (is_try_at_words(words) and (rivals or not guess)):
            if guess:
                request.notes.append(refusals.guessed(say, usage, guess))
            elif not whole:
                request.notes.append(refusals.see_help(say, usage))
            return self._judging(request, words)
        if guess and guess.pointer:
            raise PointedElsewhere(guess.pointer)
        if guess:
            raise UnknownCommand(
                first if guess.typed == first else " ".join(words), guess.suggestion_for(words)
            )
        meant = [masked(spell(word)).lower() for word in asked_about(words)[: reading.MOST_WORDS]]
        verb = "judge " if usage.needs_verb else ""
        raise UnknownCommand(" ".join(words), verb + " ".join(meant) if meant[1:] else None)

    def _running(self, request: Request, command: Command, text: str) -> Reading:
        self._access.require(command, request)
        return Reading(command, command.read_text(request, text))

    def _judging(self, request: Request, words: Sequence[str]) -> Reading:
        self._access.require(judge := self._by_name["judge"], request)
        return Reading(judge, {"words": words})
