"""The forms and the questions that one player sees in private."""

from dataclasses import replace

from bot.features.holdem.rules.betting import Betting
from bot.features.holdem.rules.hand import Hand
from bot.features.holdem.rules.holdem import Holdem
from bot.features.holdem.rules.turns import still_in
from bot.features.holdem.views import bets
from bot.features.holdem.views.names import spaced
from bot.features.holdem.views.panel import ENTER
from bot.features.holdem.views.podium import LEAVERS
from bot.features.holdem.views.refusals import FOLD_FOR_FREE, SHOW_WITHOUT_WORD
from bot.features.holdem.views.table import waiting_for
from bot.language.catalogue import Language
from bot.messaging import prompts
from bot.messaging.card import WARNING
from bot.messaging.controls import Button, Form
from bot.messaging.markup import bold, sentences
from bot.messaging.reply import Reply
from bot.play.match import Match
from bot.play.views.racks import form_for, time_is_up


def word_form(say: Language, form_id: str, table: Holdem, player_id: int) -> Form:
    hand, player = still_in(table, player_id, table.dealt)
    tiles = f"{spaced(hand.players[player].tiles)}  +  {spaced(hand.board)}"
    turn = say("It's your turn.") if hand.players[player].position == table.to_act else None
    clock = time_is_up(say, table.closes_at)
    text = sentences(turn or waiting_for(say, table, hand), clock)
    return form_for(say, f"{form_id}:{len(hand.board)}", tiles, text)


def accepted(say: Language, table: Holdem, player_id: int, word: str) -> str:
    player = _player(table, table.hand, player_id) if table.hand else None
    if table.hand and player is not None and table.hand.players[player].word != word:
        return say("{word} is a word, but doesn't beat your best.", word=bold(word))
    return say("{word} is in.", word=bold(word))


def raise_form(say: Language, match: Match[Holdem], betting: Betting) -> Reply:
    """Return the form, with the text to show instead if it is too late to open a form."""
    form = Form(
        f"raise:{match.id}:{match.game.step}",
        say("Raise"),
        # Translators: a form's label, of at most 45 characters.
        say(
            "To how much in all? {least} to {most}",
            least=say.number(betting.raises[0]),
            most=say.number(betting.raises[-1]),
        ),
        # Translators: at most 100 characters. The sizes are typed, so they are in `typed.toml`.
        say("A number, or: min, half pot, pot, all in"),
    )
    return Reply(say("That took me too long. Press **Raise** again."), form=form, private=True)


def fold_for_free(say: Language, match: Match[Holdem]) -> Reply:
    fold = Button(say("Fold anyway"), f"fold:{match.id}:{match.game.step}:sure", danger=True)
    check = replace(bets.check_button(say, match), row=0)
    return Reply(say(FOLD_FOR_FREE), (check, fold), card=WARNING, private=True)


def show_without_word(say: Language, match: Match[Holdem]) -> Reply:
    show = Button(say("Show anyway"), f"show:{match.id}:{match.game.dealt}:sure", danger=True)
    enter = prompts.enter_word(say, f"{ENTER}:{match.id}")
    return Reply(say(SHOW_WITHOUT_WORD), (enter, show), card=WARNING, private=True)


def leaving(say: Language, match: Match[Holdem], player_id: int) -> Reply:
    question = sentences(say("Leave this game? You can't come back."), say(LEAVERS))
    buttons = (
        Button(say("Leave the game"), f"quit:{match.id}:{player_id}", danger=True),
        Button(say("Stay"), f"stay:{match.id}:{player_id}"),
    )
    return Reply(question, buttons, card=WARNING, private=True)


def left(say: Language) -> Reply:
    return Reply(say("You've left the table."), private=True)


def left_in_time(say: Language) -> Reply:
    return Reply(say("You left as the game began, so it doesn't count for you."), private=True)


def stayed(say: Language) -> Reply:
    return Reply(say("You're still in the game."), replaces=True)


def _player(table: Holdem, hand: Hand, player_id: int) -> int | None:
    position = table.position_of(player_id)
    return None if position is None else hand.player_at(position)
