"""A server's morning recap of yesterday's puzzle."""

from collections.abc import Sequence

from bot.features.daily.rules.puzzle import Puzzle
from bot.features.daily.views import playing
from bot.language.catalogue import Language
from bot.messaging.card import RESULT
from bot.messaging.markup import bold, display_name, lines, small_print
from bot.messaging.reply import Reply
from bot.servers.boards import Line
from scoring.explain import category_label


def recap(
    say: Language,
    number: int,
    puzzle: Puzzle | None,
    leaders: Sequence[Line],
    sharing_first: int,
    streak: int,
    going_quiet: bool,
) -> Reply:
    title, winners = playing.title(say, number), [line for line in leaders if line.place == 1]
    if puzzle:
        word, hand = bold(puzzle.answer.word), category_label(say, puzzle.answer.category)
        parts = [say("{puzzle} was topped by {word} ({hand}).", puzzle=title, word=word, hand=hand)]
    else:
        parts = [say("{puzzle} went unplayed.", puzzle=title)]
    if winners:
        names = [display_name(say, line.name) for line in winners]
        parts.append(
            say.plural(
                "Won here by {names}, with {score} in {count} try.",
                "Won here by {names}, with {score} in {count} tries.",
                winners[0].rounds,
                names=say.some_of(names, sharing_first),
                score=winners[0].points,
            )
        )
    if streak:
        parts.append(
            say.plural(
                "This server's streak: {count} day.", "This server's streak: {count} days.", streak
            )
        )
    parts.append(say("A new rack is waiting."))
    if going_quiet:
        parts.append(small_print(say("I'll keep quiet now, until somebody here plays.")))
    return Reply(lines(*parts), (playing.play_today(say, say.code),), card=RESULT)
