"""How a hand ended: the words, the pots and the stacks. Folded tiles and words never appear."""

from collections.abc import Sequence

from bot.features.holdem.rules.hand import Hand, Player, big_blind_in
from bot.features.holdem.rules.holdem import Holdem
from bot.features.holdem.rules.pots import Pot
from bot.features.holdem.rules.table import Table, Uncalled
from bot.features.holdem.views.names import board_line, name_at, plain_name_at, spaced
from bot.language.catalogue import Language
from bot.messaging import showdowns, verdicts
from bot.messaging.card import RESULT
from bot.messaging.markup import bold, lines, masked, small_print
from bot.messaging.reply import Picture, Reply
from bot.pictures.scenes import WordRow
from bot.play.achievements import Badge
from bot.play.match import Match
from bot.play.views import badges
from bot.standings.views import signed
from scoring import Hand as Word
from scoring import Rack, explain, score


def showdown(say: Language, match: Match[Holdem]) -> Reply:
    table, hand = match.game, match.game.hand
    assert hand
    players = [hand.players[each] for each in _best_first(hand)]
    text = lines(
        _verdict(say, table, hand),
        board_line(say, hand.board),
        *(_player_line(say, hand, name_at(say, table, each.position), each) for each in players),
        *_pot_lines(say, table, hand),
        _missed(say, table, hand, players),
        badges.announced(say, table.seats),
        stacks(say, table, hand),
        what_next(say, table),
    )
    return Reply(text, picture=_picture(say, table, hand, _best_first(hand)), card=RESULT)


def outcome(say: Language, table: Table, hand: Hand) -> str:
    """Return who took a hand's pot, and the stacks."""
    if hand.contested:
        won = lines(_verdict(say, table, hand), *_pot_lines(say, table, hand))
    else:
        winner, win = hand.players[hand.betting.live[0]].position, table.uncalled_win
        bluff = shown(say, table, win) if win and win.shown else None
        earned = badges.announced(say, table.seats)
        won = lines(uncalled(say, table, winner, hand.betting.pot), bluff, earned)
    return lines(won, stacks(say, table, hand), what_next(say, table))


def uncalled(say: Language, table: Table, position: int, chips: int) -> str:
    name = bold(name_at(say, table, position))
    return say(
        "Everybody else folded, so {name} takes {chips}.", name=name, chips=say.number(chips)
    )


def shown(say: Language, table: Table, win: Uncalled) -> str:
    facts = {"name": bold(name_at(say, table, win.position)), "tiles": spaced(win.tiles)}
    language = table.dictionary.language
    if win.word is None:
        return say("{name} shows {tiles}, and no word at all. A bluff!", **facts)
    return say(
        "{name} shows {tiles}, and had {word}: {held}.",
        word=bold(masked(win.word, language)),
        held=explain.category_phrase(say, score(win.word, language=language).category),
        **facts,
    )


def shown_later(say: Language, table: Table, win: Uncalled, earns_badge: bool) -> Reply:
    text = lines(
        say("**Hand {number} of {hands}**", number=win.number, hands=table.hands),
        board_line(say, win.board),
        uncalled(say, table, win.position, win.chips),
        shown(say, table, win),
        badges.line(say, Badge.BLUFF, [table.seats[win.position]]) if earns_badge else None,
    )
    return Reply(text, card=RESULT)


def was_shown(say: Language, table: Table, win: Uncalled) -> Reply:
    """Return an old hand's message, once its winner has shown their tiles further down."""
    heading = say("**Hand {number} of {hands}**", number=win.number, hands=table.hands)
    return Reply(lines(heading, uncalled(say, table, win.position, win.chips)), card=RESULT)


def stacks(say: Language, table: Table, hand: Hand) -> str:
    def stack(position: int) -> str:
        name, chair = name_at(say, table, position), table.chairs[position]
        if chair.out_at is None:
            return f"{name} {bold(say.number(chair.chips))}"
        return say("{name} is out", name=name)

    positions = [each.position for each in hand.players]
    positions.sort(key=lambda position: table.chairs[position].standing, reverse=True)
    return say("Chips: {stacks}", stacks=" · ".join(map(stack, positions)))


def what_next(say: Language, table: Table) -> str:
    big_blind = big_blind_in(table.dealt + 1)
    if table.is_decided:
        return small_print(say("That was the last hand."))
    if big_blind == big_blind_in(table.dealt):
        return small_print(say("Next: hand {number}.", number=table.dealt + 1))
    return small_print(
        say(
            "Next: hand {number}, and the blinds go up to {small}/{big}.",
            number=table.dealt + 1,
            small=say.number(big_blind // 2),
            big=say.number(big_blind),
        )
    )


def _words(hand: Hand, players: Sequence[Player]) -> list[Word]:
    return [hand.scored(each.word) for each in players if each.word]


def _verdict(say: Language, table: Table, hand: Hand) -> str:
    players = [hand.players[each] for each in _best_first(hand)]
    if words := _words(hand, players):
        names = [name_at(say, table, each.position) for each in players]
        return verdicts.among_players(say, words, names, verdicts.in_bold)
    return explain.tie(say, say("nobody entered a word"))


def _best_first(hand: Hand) -> list[int]:
    return sorted(hand.betting.live, key=hand.strength, reverse=True)


def _caption(say: Language, hand: Hand, player: Player) -> str:
    return (
        explain.category_label(say, hand.scored(player.word).category)
        if player.word
        else say("no word")
    )


def _player_line(say: Language, hand: Hand, name: str, player: Player) -> str:
    parts = (
        bold(name),
        spaced(player.tiles),
        masked(player.word or "", hand.language),
        _caption(say, hand, player),
    )
    return " · ".join(filter(None, parts))


def _pot_lines(say: Language, table: Table, hand: Hand) -> list[str]:
    pots = hand.pots
    return [_pot_line(say, table, hand, pot, at, len(pots)) for at, pot in enumerate(pots)]


def _pot_line(say: Language, table: Table, hand: Hand, pot: Pot, at: int, pots: int) -> str:
    names = [bold(name_at(say, table, hand.players[each].position)) for each in pot.shares]
    label = say("Pot") if pots == 1 else say("Main pot")
    if at:
        label = say("Side pot {number}", number=at) if pots > 2 else say("Side pot")
    facts = {"pot": label, "chips": say.number(pot.chips)}
    if not names[1:]:
        return say("{pot}: {chips} to {name}", name=names[0], **facts)
    shares = [
        say("{chips} to {name}", chips=say.number(chips), name=name)
        for name, chips in zip(names, pot.shares.values(), strict=True)
    ]
    return say("{pot}: {chips}, split: {shares}", shares=", ".join(shares), **facts)


def _missed(say: Language, table: Table, hand: Hand, players: Sequence[Player]) -> str | None:
    """Return the best common word that a person who lost could have won with."""
    winning = _words(hand, players)[:1]
    missed = [
        (word, name_at(say, table, each.position))
        for each in players
        if not table.chairs[each.position].level
        and not (winning and _words(hand, [each]) == winning)
        for word in Rack(each.tiles + hand.board, table.dictionary).common_words()[:1]
        if [word] > winning
    ]
    if not missed:
        return None
    word, name = max(missed)
    return small_print(say("{name} could have won with {word}.", name=name, word=word.spelled))


def _picture(say: Language, table: Table, hand: Hand, best_first: Sequence[int]) -> Picture:
    players, winnings = [hand.players[each] for each in best_first], hand.winnings
    words = _words(hand, players)
    marks = verdicts.deciding_letters(words)
    rows = []
    for number, (at, player) in enumerate(zip(best_first, players, strict=True), 1):
        gain = winnings[at] - hand.betting.stakes[at].paid
        rows.append(
            WordRow(
                plain_name_at(say, table, player.position),
                say("Player {number}", number=number),
                showdowns.tiles_of(hand.scored(player.word) if player.word else None),
                f"{_caption(say, hand, player)} · {'+' * (gain > 0)}{signed(say.number(gain))}",
                marks.get(hand.scored(player.word), "") if player.word else "",
                won=hand.strength(at) == hand.strength(best_first[0]),
                held=player.tiles,
            )
        )
    winner = words[0] if words and words[0] not in words[1:] else None
    return showdowns.picture(say, winner, rows, say("Board"), hand.board)
