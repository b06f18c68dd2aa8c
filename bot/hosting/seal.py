"""Keyed hashes, which recognise a person whose id is no longer stored."""

import hmac
from dataclasses import dataclass


@dataclass(frozen=True, repr=False)
class Seal:
    secret: str
    """It must not be in the database, or anyone with a copy could test ids against a digest."""

    def __call__(self, *parts: object) -> str:
        message = " ".join(map(str, parts))
        return hmac.new(self.secret.encode(), message.encode(), "sha256").hexdigest()
