"""Keyed hashes, which recognise a person whose id is no longer stored."""

import hmac
from dataclasses import dataclass


@dataclass(repr=False)
class KeyedHash:
    key: bytes | None = None
    """Loaded by `bot.database.hash_key`, once Discord has accepted the token."""

    def __call__(self, *parts: object) -> str:
        assert self.key is not None, "the key has not been loaded"
        message = " ".join(map(str, parts))
        return hmac.new(self.key, message.encode(), "sha256").hexdigest()
