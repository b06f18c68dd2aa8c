"""Translating whole sentences with gettext. The library is English, and the bot adds languages."""

from collections.abc import Sequence
from gettext import NullTranslations


class Wording:
    """Translates a message and fills its named placeholders. An instance is always called `say`."""

    def __init__(self, translations: NullTranslations) -> None:
        self._translations = translations

    def __call__(self, message: str, /, **facts: object) -> str:
        return self._translations.gettext(message).format_map(facts)

    def plural(self, one: str, many: str, count: int, /, **facts: object) -> str:
        """Return the form that suits the count, which fills `{count}`."""
        return self._translations.ngettext(one, many, count).format(
            count=self.number(count), **facts
        )

    def within(self, context: str, message: str, /, **facts: object) -> str:
        """Return a message whose translation depends on a gettext context."""
        return self._translations.pgettext(context, message).format_map(facts)

    def number(self, number: float, decimals: int = 0) -> str:
        return f"{number:,.{decimals}f}"

    def all_of(self, items: Sequence[str]) -> str:
        """Return "A", "A and B" or "A, B and C"."""
        *most, last = items
        return self("{most} and {last}", most=", ".join(most), last=last) if most else last

    def one_of(self, items: Sequence[str]) -> str:
        *most, last = items
        return self("{most} or {last}", most=", ".join(most), last=last) if most else last


def later(message: str) -> str:
    """Mark a message for the catalogue, to be looked up once the reader is known."""
    return message


ENGLISH = Wording(NullTranslations())
