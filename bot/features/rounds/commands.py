"""`!poker solo`, `duel` and `table`."""

from bot.features.rounds import arguments
from bot.features.rounds.opening import Opening
from bot.features.rounds.rules.round import MINUTES
from bot.features.rounds.rules.table import LONGEST_SEATING, MOST_SEATS, SEATING_MINUTES
from bot.features.rounds.views import pointers
from bot.language.vocabulary import BETWEEN, GAMES
from bot.messaging.command import LANGUAGE, PRIVATE, Command, Option, Pitch, Section
from bot.messaging.guessing import A_MENTION
from bot.messaging.request import Request
from bot.play.bot_levels import LEVELS, Level
from bot.play.twist_option import TWIST, TWISTS
from scoring.wording import later
from scoring.words.rack import TILES

_BACKING_OUT = ("cancel", "withdraw", "decline", "quit", "resign", "forfeit", "leave", "stop")


def commands(opening: Opening) -> tuple[Command, ...]:
    playing = opening.playing
    return (
        Command(
            "solo",
            later("Play a round against the bot"),
            opening.solo,
            Section.PLAY,
            syntax=later("[easy|normal|hard|expert] [lowball|key|wild] [review]"),
            detail=later(
                "It picks its word before you see the rack, "
                "and shows you afterwards what you missed. `review` deals again a rack whose best "
                "word you missed at least a day ago."
            ),
            examples=("easy", "hard lowball"),
            aliases=("play",),
            cues=(*LEVELS, "start", "new", "game", "begin", "practice", "practise", "review"),
            topics=(BETWEEN, GAMES),
            options=(
                Option("level", later("How strong an opponent"), choices=LEVELS, read=_level),
                TWIST,
                Option("review", later("Play again a rack whose best word you missed"), "flag"),
                PRIVATE,
                LANGUAGE,
            ),
            from_text=arguments.solo,
            buttons={"solo": opening.solo_now, "review": opening.review_now},
            pitch=Pitch(later("**Solo:** you against me"), later("Play now"), "solo:easy"),
            private=True,
        ),
        Command(
            "duel",
            later("Challenge someone, or the first taker, with dealt letters"),
            opening.duel,
            Section.PLAY,
            order=2,
            syntax=later("[@someone] [lowball|key|wild] [best of 3]"),
            detail=later(
                "You each get the same {tiles} letters and {minutes} minutes, "
                "at any time within a day. With `lowball` the worst hand wins, with `key` "
                "one marked tile must be used, and with `wild` one letter counts as any. "
                "`best of 3`, 5 or 7 makes it a series."
            ),
            facts={"tiles": TILES, "minutes": MINUTES},
            aliases=("challenge",),
            cues=(*TWISTS, "series", "bo3", "bo5", "bo7"),
            pointers={
                **dict.fromkeys((A_MENTION, "fight", "battle"), pointers.challenge),
                **dict.fromkeys(("rematch", "again", "revenge"), pointers.rematch),
                **dict.fromkeys(("accept", "join", "sit"), pointers.join),
                **dict.fromkeys(_BACKING_OUT, pointers.back_out),
            },
            topics=(BETWEEN, GAMES),
            options=(
                Option("opponent", later("Leave this out to take on anyone"), "person"),
                TWIST,
                Option("best_of", later("Play a series: the best of 3, 5 or 7 rounds"), "number"),
                LANGUAGE,
            ),
            from_text=arguments.duel,
            # Translators: in a person's menu, of at most 32 characters.
            on_a_person=later("Challenge to a duel"),
            pitch=Pitch(later("**Duel:** one rack for two"), later("Duel"), needs_others=True),
            buttons={"rematch": opening.rematch, "next": opening.next_round},
            moves={
                "play": playing.press_play,
                "decline": playing.decline,
                "withdraw": playing.withdraw,
                **playing.moves,
            },
        ),
        Command(
            "table",
            later("Open a round for up to {seats} people"),
            opening.table,
            Section.PLAY,
            order=3,
            syntax=later("[seats] [24 hours] [lowball|key|wild]"),
            detail=later(
                "Seating lasts {minutes} minutes, or until it is full. "
                "You can reveal sooner, once two have played. For friends in other time zones, "
                "keep it open for up to {days} days."
            ),
            facts={"seats": MOST_SEATS, "minutes": SEATING_MINUTES, "days": LONGEST_SEATING.days},
            examples=("4 key", "6 24 hours"),
            cues=("lobby", "multiplayer"),
            pointers=dict.fromkeys(("reveal", "showdown", "end"), pointers.reveal),
            topics=(BETWEEN, GAMES),
            options=(
                Option("seats", later("How many may play, up to {seats}"), "number"),
                Option(
                    "open_for",
                    later("How long it stays open, such as 24 hours, up to {days} days"),
                    read=arguments.duration,
                ),
                TWIST,
                LANGUAGE,
            ),
            from_text=arguments.table,
            pitch=Pitch(
                later("**Table:** one rack for up to {seats}"),
                later("Table"),
                needs_others=True,
            ),
            buttons={"retable": opening.rematch},
            moves={"reveal": playing.reveal},
        ),
    )


def _level(request: Request, text: str) -> Level:
    return Level(text)
