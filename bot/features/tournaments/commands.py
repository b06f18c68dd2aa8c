"""`!poker tournament`."""

from bot.features.tournaments import arguments
from bot.features.tournaments.opening import Opening
from bot.features.tournaments.rules import terms
from bot.features.tournaments.rules.tournament import Tournament
from bot.language.vocabulary import BETWEEN, GAMES, TIMES
from bot.messaging.command import LANGUAGE, Command, Option, Pitch, Section
from bot.play.twist_option import TWIST
from scoring.wording import later


def command(opening: Opening) -> Command:
    playing = opening.playing
    return Command(
        "tournament",
        later("Run several racks for up to {players} people, all against one clock"),
        opening.tournament,
        Section.PLAY,
        order=5,
        syntax=later("[5 racks] [60 seconds] [plain|twist] [at 20:00]"),
        detail=later(
            "A word scores 0 to 100 by its place among the rack's hands, and equal totals go to "
            "the quicker player. Twists take turns, unless you name one or add `plain`. "
            "Add `leave` to drop out, `end` to stop yours, or `remind` to be told of "
            "the server's weekly one."
        ),
        facts={
            "players": Tournament.most_players,
            "most_racks": terms.RACKS[-1],
            "least": terms.SECONDS[0],
            "most": terms.SECONDS[-1],
        },
        examples=("3 racks 45 seconds",),
        aliases=("tourney", "tournaments"),
        cues=("championship", "competition", "contest", "league", "remind"),
        topics=(BETWEEN, GAMES, TIMES),
        options=(
            Option("racks", later("How many racks, up to {most_racks}"), "number"),
            Option("seconds", later("The time for each rack, from {least} to {most}"), "number"),
            Option("plain", later("Play without twists"), "flag"),
            TWIST,
            Option(
                "at",
                later("Start by itself at this time in the server's time zone, such as 20:00"),
                read=arguments.time_of,
            ),
            Option("action", later("For one that is open already"), choices=arguments.ACTIONS),
            LANGUAGE,
        ),
        from_text=arguments.from_text,
        pitch=Pitch(
            later("**Tournament:** quick racks for a crowd"),
            later("Tournament"),
            needs_others=True,
        ),
        buttons={"another": opening.another},
        moves={
            "enrol": opening.join,
            "begin": opening.runtime.press_start,
            "drop": opening.leave,
            "halt": opening.ask_to_end,
            "halt-now": opening.end,
            "remind": opening.remind,
            "rack": playing.play,
            "standing": opening.standing,
            **playing.moves,
        },
    )
