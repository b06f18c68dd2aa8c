"""The ways in which a `mod` command can be refused."""

from dataclasses import dataclass

from bot.messaging.mistakes import Mistake


@dataclass
class NeedsPlayer(Mistake):
    action: str


class OnePlayerAtATime(Mistake):
    pass


class BotsDoNotPlay(Mistake):
    pass


class NothingToVoid(Mistake):
    pass


class NothingToCancel(Mistake):
    pass


class SeasonClosed(Mistake):
    pass
