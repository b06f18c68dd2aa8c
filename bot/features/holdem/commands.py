"""`!poker holdem`."""

from bot.features.holdem import arguments
from bot.features.holdem.opening import Opening
from bot.features.holdem.rules.bag import HELD
from bot.features.holdem.rules.flow import TURN_SECONDS
from bot.features.holdem.rules.table import CHIPS, HANDS, MOST_HANDS, MOST_SEATS
from bot.features.holdem.views import refusals
from bot.language.vocabulary import BETWEEN, GAMES
from bot.messaging.command import LANGUAGE, Command, Option, Pitch, Section
from bot.play.bot_levels import LEVELS, Level
from scoring.wording import later


def command(opening: Opening) -> Command:
    playing = opening.playing
    return Command(
        "holdem",
        later("Play Word Hold'em: secret tiles, a shared board, and bluffing"),
        opening.holdem,
        Section.PLAY,
        order=4,
        syntax=later("[hands] [easy|normal|hard|expert] [leave]"),
        detail=later(
            "It seats up to {seats}. A level adds a bot.\n"
            "- Each hand, make a five-letter word from your {held} secret tiles and the board, "
            "which grows twice. Enter words in **My tiles** any time: your best counts.\n"
            "- Two forced bets, the blinds, start the pot. On your turn, within {seconds} seconds, "
            "**Check** to stay in for free, **Call** to match a bet, **Raise** it, or **Fold**.\n"
            "- The best poker hand takes the pot, unless all but one fold. So bluff!\n"
            "- All start with {chips} play chips. The most after {hands} hands wins."
        ),
        facts={
            "seats": MOST_SEATS,
            "held": HELD,
            "seconds": TURN_SECONDS,
            "hands": HANDS,
            "most_hands": MOST_HANDS,
            "chips": CHIPS,
        },
        examples=("3 hands hard",),
        cues=("bluff", "texas", "chips", "blinds"),
        pointers=dict.fromkeys(arguments.BETS, refusals.how_to_bet),
        recognises=arguments.names_the_game,
        topics=(BETWEEN, GAMES),
        options=(
            Option("hands", later("How many hands, up to {most_hands}"), "number"),
            Option("bots", later("How many bots to seat"), "number"),
            Option(
                "level",
                later("How strong the bots are"),
                choices=LEVELS,
                read=lambda request, text: Level(text),
            ),
            Option("leave", later("Leave this channel's table"), "flag"),
            LANGUAGE,
        ),
        from_text=arguments.from_text,
        pitch=Pitch(later("**Hold'em:** bet, or bluff"), later("Hold'em")),
        shows_ladder=True,
        buttons={"again": opening.rematch, "join": opening.runtime.press_join},
        moves={
            "addbot": playing.add_bot,
            "dropbot": playing.remove_bot,
            "start": opening.runtime.press_start,
            "leave": playing.leave,
            "quit": playing.quit,
            "stay": playing.stay,
            "tiles": playing.tiles,
            playing.button_action: playing.open_form,
            playing.form_action: playing.submit,
            "check": playing.call,
            "call": playing.call,
            "size": playing.ask_for_size,
            "raise": playing.raise_to,
            "fold": playing.fold,
            "show": playing.show,
            "bluff": playing.show_bluff,
        },
    )
