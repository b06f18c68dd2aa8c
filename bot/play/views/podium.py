"""The picture of a contest's first three."""

from collections.abc import Sequence

from bot.language.catalogue import Language
from bot.messaging.markup import printable
from bot.messaging.reply import Picture
from bot.pictures.scenes import Podium, Step

_STEPS = 3


def podium(
    say: Language, title: str, subtitle: str, placed: Sequence[tuple[int, str, str]]
) -> Picture:
    """Return the picture for these places, names and captions, best first."""
    steps = [
        Step(
            printable(say, name),
            say("Player {number}", number=n),
            place,
            say.ordinal(place),
            caption,
        )
        for n, (place, name, caption) in enumerate(placed[:_STEPS], 1)
    ]
    if unshown := sum(place == steps[-1].place for place, _, _ in placed[_STEPS:]):
        steps[-1] = steps[-1]._replace(name=f"{steps[-1].name} +{unshown}")
    alt = say(
        "A podium. {steps}.",
        steps="; ".join(say.labelled(f"{each.label} {each.name}", each.caption) for each in steps),
    )
    return Picture("podium.png", alt, Podium(title, subtitle, steps))
