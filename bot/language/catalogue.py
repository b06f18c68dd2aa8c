"""Loading each language's message catalogue. A `Language` variable is always called `say`."""

import gettext
from collections.abc import Sequence
from datetime import date
from functools import cache

from bot.language.vocabulary import FOLDERS, vocabulary
from scoring.wording import Wording, later
from scoring.words.folders import DEFAULT

__all__ = ["DEFAULT", "NAME_OF_A_LANGUAGE", "Language", "language", "read_language"]

NAME_OF_A_LANGUAGE = "a language, as in “Words in French” and “Language: French”"

_NUMBERS = (
    *("none", "one", "two", "three", "four", "five", "six"),
    *("seven", "eight", "nine", "ten", "eleven", "twelve"),
)
_SUFFIXES = {1: "st", 2: "nd", 3: "rd"}
_MONTHS = (
    *(later("January {year}"), later("February {year}"), later("March {year}")),
    *(later("April {year}"), later("May {year}"), later("June {year}")),
    *(later("July {year}"), later("August {year}"), later("September {year}")),
    *(later("October {year}"), later("November {year}"), later("December {year}")),
)


class Language(Wording):
    """Translates messages into one language, and writes its numbers, places and months."""

    def __init__(self, code: str, translations: gettext.NullTranslations) -> None:
        super().__init__(translations)
        self.code = code

    def number(self, number: float, decimals: int = 0) -> str:
        whole, _, fraction = super().number(number, decimals).partition(".")
        if "," in whole:
            whole = whole.replace(",", self.within("between thousands, as in 12,000", ","))
        return whole + self.within("decimal mark", ".") + fraction if fraction else whole

    def spelled(self, number: int) -> str:
        """Return a small number as a word in English. Other languages inflect, so get digits."""
        spelled = self.code == DEFAULT and number < len(_NUMBERS)
        return _NUMBERS[number] if spelled else self.number(number)

    def plural_spelled(self, one: str, many: str, count: int, /, **facts: object) -> str:
        """The same as `plural`, with the count `spelled`."""
        message = self._translations.ngettext(one, many, count)
        return message.format(count=self.spelled(count), **facts)

    def ordinal(self, number: int) -> str:
        if number == 1:
            return self.within("a place; Discord takes a line that opens “1. ” for a list", "1st")
        place = self.within("any later place", "{number}th", number=self.number(number))
        if self.code == DEFAULT and number % 100 not in (11, 12, 13):
            return place.replace("th", _SUFFIXES.get(number % 10, "th"))
        return place

    def some_of(self, names: Sequence[str], total: int) -> str:
        """Return "A, B and 3 others", given the first few names and how many there are in all."""
        others = total - len(names)
        rest = [self.plural("{count} other", "{count} others", others)] if others else []
        return self.all_of([*names, *rest])

    def month(self, day: date) -> str:
        return self(_MONTHS[day.month - 1], year=day.year)

    def percent(self, share: float, decimals: int) -> str:
        return self("{number}%", number=self.number(share * 100, decimals))

    def labelled(self, label: str, text: str) -> str:
        return self("{label}: {text}", label=label, text=text)

    def typed(self, english: str, *topics: str) -> str:
        """Return a command's name or arguments as they are typed in this language."""
        return vocabulary(self.code).in_own_words(english, *topics)

    def name_of(self, code: str) -> str:
        return self.within(NAME_OF_A_LANGUAGE, vocabulary(code).name)


def language(code: str = DEFAULT) -> Language:
    """Return a language by its code, reading its catalogue on first use."""
    return _cached(code)


def read_language(code: str) -> Language:
    """Load a language without caching it. English needs no catalogue."""
    if code == DEFAULT:
        return Language(code, gettext.NullTranslations())
    with (FOLDERS / code / "messages.mo").open("rb") as file:
        return Language(code, gettext.GNUTranslations(file))


_cached = cache(read_language)
