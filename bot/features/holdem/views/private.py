"""What one player sees in private: their tiles, and the questions that they are asked."""

from dataclasses import replace

from bot.features.holdem.rules.betting import Betting
from bot.features.holdem.rules.hand import Hand, Phase
from bot.features.holdem.rules.holdem import Holdem
from bot.features.holdem.rules.turns import still_in
from bot.features.holdem.views import table as table_view
from bot.features.holdem.views.names import board_line, spaced
from bot.features.holdem.views.refusals import FOLD_FOR_FREE, SHOW_WITHOUT_WORD
from bot.language.catalogue import Language
from bot.messaging import prompts
from bot.messaging.markup import bold, lines, small_print
from bot.messaging.reply import Button, Form, Reply
from bot.play.match import Match
from bot.play.secret_racks import action_id, open_rack
from scoring.explain import category_phrase

ENTER = "spell"
"""The action of the Enter word button."""


def my_tiles(say: Language, match: Match[Holdem], player_id: int, lead: str | None = None) -> Reply:
    table, hand = match.game, match.game.hand
    refresh = Button(say("Refresh"), f"tiles:{match.id}")
    leave = Button(say("Leave"), f"leave:{match.id}")
    if hand is None:
        return Reply(lines(lead, say("The game is over.")), private=True)
    player = _player(table, hand, player_id)
    if player is None or hand.phase is Phase.OVER:
        over = say("This hand is over. **Refresh** shows your tiles once the next is dealt.")
        if table.is_decided or table.position_of(player_id) not in table.in_play:
            return Reply(lines(lead, say("That was your last hand.")), private=True)
        return Reply(lines(lead, over), (refresh, leave), private=True)
    _, tiles, word, showing = hand.players[player]
    folded = player not in hand.betting.live
    may_show = hand.phase is Phase.LAST_CALL and not (folded or showing)
    last_word = say("Last call: the next word that you enter ends your hunt, and so does **Show**.")
    refreshing = say(
        "Hand {number}. **Refresh** shows any new tile, and the next hand.", number=hand.number
    )
    held = say("Your tiles: {tiles}", tiles=spaced(tiles))
    text = lines(
        lead,
        f"### {held}",
        f"### {board_line(say, hand.board)}",
        prompts.which_language(say, match.language),
        say("You've folded, and are back in for the next hand.")
        if folded
        else _best(say, hand, word),
        small_print(last_word if may_show else refreshing),
    )
    enter = prompts.enter_word(say, action_id(ENTER, match))
    show = Button(say("Show"), f"show:{match.id}:{hand.number}")
    buttons = (*[enter] * (not folded), *[show] * may_show, refresh, leave)
    return Reply(text, buttons, private=True, shows_rack=open_rack(ENTER, match, player_id))


def word_form(say: Language, form_id: str, table: Holdem, player_id: int) -> Form:
    hand, player = still_in(table, player_id, table.dealt)
    return Form(
        f"{form_id}:{len(hand.board)}",
        say("Your word"),
        f"{spaced(hand.players[player].tiles)}  +  {spaced(hand.board)}",
        say("Five letters, each tile at most once"),
    )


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
    check = replace(table_view.check_button(say, match), row=None)
    return Reply(say(FOLD_FOR_FREE), (check, fold), private=True)


def show_without_word(say: Language, match_id: int, hand_number: int) -> Reply:
    show = Button(say("Show anyway"), f"show:{match_id}:{hand_number}:sure", danger=True)
    enter = prompts.enter_word(say, f"{ENTER}:{match_id}")
    return Reply(say(SHOW_WITHOUT_WORD), (enter, show), private=True)


def called(say: Language, chips: int) -> str:
    return say("You called {chips}.", chips=say.number(chips)) if chips else say("You checked.")


def leaving(say: Language, match: Match[Holdem], player_id: int) -> Reply:
    question = say(
        "Leave this game? You fold at once, can't come back, and finish behind all who play on."
    )
    buttons = (
        Button(say("Leave the game"), f"quit:{match.id}:{player_id}", danger=True),
        Button(say("Stay"), f"stay:{match.id}:{player_id}"),
    )
    return Reply(question, buttons, private=True)


def left(say: Language) -> Reply:
    return Reply(say("You've left the table."), private=True)


def left_in_time(say: Language) -> Reply:
    return Reply(say("You left as the game began, so it doesn't count for you."), private=True)


def stayed(say: Language) -> Reply:
    return Reply(say("You're still in the game."), replaces=True)


def _player(table: Holdem, hand: Hand, player_id: int) -> int | None:
    position = table.position_of(player_id)
    return None if position is None else hand.player_at(position)


def _best(say: Language, hand: Hand, word: str | None) -> str:
    if word is None:
        return say(
            "No word yet. Make five letters from both rows, as often as you like: your best "
            "counts. Repeated letters win, and then the earlier letter: A beats B."
        )
    held = category_phrase(say, hand.scored(word).category)
    return say("Your best so far: {word}, {held}.", word=bold(word), held=held)
