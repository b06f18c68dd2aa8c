"""The languages that the bot speaks. By custom a `Language` is called `say`."""

import gettext
from collections.abc import Sequence
from datetime import date
from functools import cache
from pathlib import Path

from scoring.wording import Wording, later

DEFAULT = "en"

_CATALOGUES = Path(__file__).parent
_NUMBERS = (
    *(later("none"), later("one"), later("two"), later("three"), later("four"), later("five")),
    *(later("six"), later("seven"), later("eight"), later("nine"), later("ten")),
    *(later("eleven"), later("twelve")),
)
_MONTHS = (
    *(later("January {year}"), later("February {year}"), later("March {year}")),
    *(later("April {year}"), later("May {year}"), later("June {year}")),
    *(later("July {year}"), later("August {year}"), later("September {year}")),
    *(later("October {year}"), later("November {year}"), later("December {year}")),
)


class Language(Wording):
    def __init__(self, code: str, translations: gettext.NullTranslations) -> None:
        super().__init__(translations)
        self.code = code

    def spelled(self, number: int) -> str:
        """Return a small number as a word."""
        return self(_NUMBERS[number]) if number < len(_NUMBERS) else self.number(number)

    def plural_spelled(self, one: str, many: str, count: int, /, **facts: object) -> str:
        """The same as `plural`, with a small count written as a word."""
        message = self._translations.ngettext(one, many, count)
        return message.format(count=self.spelled(count), **facts)

    def ordinal(self, number: int) -> str:
        digits = self.number(number)
        match 0 if number % 100 in (11, 12, 13) else number % 10:
            case 1:
                return self.within("ordinal", "{number}st", number=digits)
            case 2:
                return self.within("ordinal", "{number}nd", number=digits)
            case 3:
                return self.within("ordinal", "{number}rd", number=digits)
        return self.within("ordinal", "{number}th", number=digits)

    def some_of(self, names: Sequence[str], total: int) -> str:
        """Return "A, B and 3 others", for the first few names of so many."""
        others = total - len(names)
        rest = [self.plural("{count} other", "{count} others", others)] if others else []
        return self.all_of([*names, *rest])

    def month(self, day: date) -> str:
        return self(_MONTHS[day.month - 1], year=day.year)

    def percent(self, share: float, decimals: int) -> str:
        return self("{number}%", number=self.number(share * 100, decimals))


def language(code: str = DEFAULT) -> Language:
    """Return a language by its code. English is the messages themselves, and has no catalogue."""
    return _loaded(code)


@cache
def _loaded(code: str) -> Language:
    return Language(code, gettext.translation("messages", _CATALOGUES, [code], fallback=True))
