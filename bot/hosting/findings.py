"""One line of `doctor`'s report."""

from typing import NamedTuple, Self


class Finding(NamedTuple):
    subject: str
    text: str
    fine: bool = True

    @classmethod
    def unless(cls, fix: str | None, subject: str, text: str) -> Self:
        """Return that all is as the text says, unless there is something to fix."""
        return cls(subject, fix or text, fix is None)

    def __str__(self) -> str:
        return f"{'ok ' if self.fine else 'FIX'} {self.subject}: {self.text}"
