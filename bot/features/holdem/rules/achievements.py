"""What a hand of Hold'em adds to its players' records."""

from collections.abc import Mapping

from bot.features.holdem.rules.hand import Hand, Phase
from bot.features.holdem.rules.table import Table
from bot.play.achievements import Achieved, Badge, PlayedWord
from bot.play.rack_scores import RackScores
from scoring import Rack


def since(before: Table, table: Table) -> Mapping[int, Achieved]:
    """Words count as their hand ends. A bluff counts as it is shown."""
    win, earlier = table.uncalled_win, before.uncalled_win
    if win and win.shown and win.word is None and earlier == win._replace(shown=False):
        return {win.position: Achieved(badges=[Badge.BLUFF])}
    hand = table.hand or before.hand
    if hand is None or not (before.hand and before.hand.phase is not Phase.OVER):
        return {}
    if table.is_open and hand.phase is not Phase.OVER:
        return {}
    return {
        player.position: Achieved(_words_of(table, hand, at))
        for at, player in enumerate(hand.players)
        if player.entered and table.seats[player.position].player_id
    }


def _words_of(table: Table, hand: Hand, at: int) -> list[PlayedWord]:
    """Each word is scored against the tiles that were out. Only a shown word can be a best hand."""
    player, words = hand.players[at], []
    is_shown = hand.phase is Phase.OVER and hand.contested and at in hand.betting.live
    for word, tiles_shown in player.entered:
        rack = Rack(player.tiles + hand.whole_board[:tiles_shown], table.dictionary)
        played = PlayedWord.of(RackScores.of(rack), word)
        words.append(played if is_shown and word == player.word else PlayedWord(played.accuracy))
    return words
