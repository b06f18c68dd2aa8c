"""A rack as tiles and as text, a player's private view of it, its form, and a word's answer."""

from datetime import datetime
from random import Random

from bot.language.catalogue import Language
from bot.messaging import verdicts
from bot.messaging.card import GAME
from bot.messaging.controls import Button, Form
from bot.messaging.markup import bold, lines, small_print, timestamp
from bot.messaging.open_racks import OpenRack
from bot.messaging.prompts import enter_word, which_language
from bot.messaging.reply import Picture, Reply, shuffled
from bot.pictures.scenes import TileRow, Tiles
from bot.play.game import Game
from bot.play.seat import Turn
from bot.play.views import twists
from scoring import Hand, Rack

_A_ROW = 6


def in_order(rack: Rack, shuffles: int) -> str:
    """Return the tiles after so many shuffles. Any process finds the same order."""
    tiles = rack.tiles
    return "".join(Random(shuffles).sample(tiles, len(tiles))) if shuffles else tiles


def picture(say: Language, rack: Rack, shuffles: int = 0) -> Picture:
    tiles = in_order(rack, shuffles)
    key_row, key_at = divmod(tiles.index(rack.key), _A_ROW) if rack.key else (None, None)
    rows = tuple(
        TileRow(
            tiles[start : start + _A_ROW], key_at if number == key_row else None, wild=rack.wild
        )
        for number, start in enumerate(range(0, len(tiles), _A_ROW))
    )
    alt = say("The rack as letter tiles: {tiles}.", tiles=" ".join(tiles))
    return Picture("rack.png", alt, Tiles(rows))


def line(say: Language, rack: Rack, shuffles: int = 0) -> str:
    return lines(f"### {' '.join(in_order(rack, shuffles))}", which_language(say, rack.language))


def buttons(say: Language, enter_id: str, shuffles: int) -> tuple[Button, Button]:
    return enter_word(say, shuffled(enter_id, shuffles)), shuffle(say, enter_id, shuffles)


def shuffle(say: Language, enter_id: str, shuffles: int = 0) -> Button:
    return Button(say("Shuffle"), shuffled(f"shuffle-{enter_id}", shuffles + 1))


def time_is_up(say: Language, deadline: datetime) -> str:
    return say("Time is up {when}.", when=timestamp(deadline))


def clock(say: Language, game: Game, player_id: int) -> str:
    seat = game.seat_of(player_id)
    if seat and seat.turn is Turn.PAUSED and not game.shared_clock:
        return say("Your clock is stopped, because I was offline.")
    return time_is_up(say, seat.deadline if seat and seat.deadline else game.closes_at)


def panel(
    say: Language, rack: Rack, shuffles: int, shown: OpenRack, clock: str, lead: str | None
) -> Reply:
    text = lines(
        lead or twists.task(say, rack),
        line(say, rack, shuffles),
        twists.reminder(say, rack) if lead else twists.marked_tile(say, rack),
        clock,
        None if lead else small_print(say("Your first word that is in the dictionary is final.")),
    )
    return Reply(
        text,
        buttons(say, shown.button_id, shuffles),
        picture(say, rack, shuffles),
        GAME,
        private=True,
        shows_rack=shown,
    )


def form(say: Language, form_id: str, rack: Rack, shuffles: int, limit: str) -> Form:
    """Return the word form. `limit` says how much time, or how many tries, the player has."""
    twist = twists.reminder(say, rack)
    tiles = " ".join(in_order(rack, shuffles))
    return form_for(say, shuffled(form_id, shuffles), tiles, lines(twist, limit))


def form_for(say: Language, form_id: str, tiles: str, text: str) -> Form:
    # Translators: a form's title, of at most 45 characters.
    title = say("Your word")
    # The tiles are the label, which stays in sight above the field when a phone's keyboard opens.
    return Form(form_id, title, tiles, say("Five letters, each tile at most once"), text)


def locked_in(say: Language, hand: Hand, what_next: str | None) -> Reply:
    word, held = bold(hand.spelled), verdicts.phrase(say, hand)
    text = lines(say("{word} is locked in: {held}.", word=word, held=held), what_next)
    return Reply(text, card=GAME, private=True)
