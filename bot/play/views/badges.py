"""Each badge's name and feat, and the line in which a result announces it."""

from collections.abc import Iterable, Sequence

from bot.language.catalogue import Language
from bot.messaging.markup import lines
from bot.play.achievements import Badge
from bot.play.seat import Seat
from bot.play.views.messages import name_of
from scoring.wording import later

_NAMED = 3
_BADGES = {
    Badge.THREE_OF_A_KIND: (later("Triplets"), later("a first three of a kind")),
    Badge.STRAIGHT: (later("Staircase"), later("a first straight")),
    Badge.FULL_HOUSE: (later("Housewarming"), later("a first full house")),
    Badge.FOUR_OF_A_KIND: (later("Quartet"), later("a first four of a kind")),
    Badge.FIVE_OF_A_KIND: (later("High Five"), later("a first five of a kind")),
    Badge.EVERY_HAND: (later("Collector"), later("all eight hands")),
    Badge.TEN_BEST: (later("Sharpshooter"), later("ten best words running")),
    Badge.RARE_WORD: (later("Bookworm"), later("a rare word that beats every common one")),
    Badge.BLUFF: (later("Poker Face"), later("a shown bluff")),
    Badge.BEAT_EXPERT: (later("Giant Killer"), later("a round won against the expert bot")),
    Badge.REVIEWED: (later("Second Look"), later("a missed word found in a review")),
    Badge.DAILY_IN_ONE: (later("Hole in One"), later("the daily in one try")),
    Badge.WEEK: (later("Regular"), later("a streak of seven days")),
    Badge.MONTH: (later("Devotee"), later("a streak of thirty days")),
    Badge.WHOLE_RUN: (later("Marathon"), later("all six racks of a run")),
    Badge.WHOLE_HUNT: (later("Lone Wolf"), later("all ten rows of a hunt")),
    Badge.TOURNAMENT: (later("Top Seed"), later("a tournament won against two or more")),
}


def name(say: Language, badge: Badge) -> str:
    return say(_BADGES[badge][0])


def feat(say: Language, badge: Badge) -> str:
    return say(_BADGES[badge][1])


def announced(say: Language, seats: Iterable[Seat]) -> str | None:
    """Return a line for each badge that any of these players has just earned."""
    earners: dict[Badge, list[Seat]] = {}
    for seat in seats:
        for badge in seat.badges:
            earners.setdefault(badge, []).append(seat)
    return lines(*(line(say, *each) for each in earners.items())) or None


def line(say: Language, badge: Badge, earners: Sequence[Seat]) -> str:
    names = say.some_of([name_of(say, seat) for seat in earners[:_NAMED]], len(earners))
    facts = {"badge": name(say, badge), "feat": feat(say, badge)}
    return say("🏅 **{badge}** for {names}: {feat}", names=names, **facts)
