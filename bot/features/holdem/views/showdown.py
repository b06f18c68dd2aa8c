"""How a hand ended: the words, the pots and the stacks. Folded tiles and words never appear."""

from collections.abc import Callable, Sequence

from bot.features.holdem.rules.hand import Hand, Player, big_blind_in
from bot.features.holdem.rules.holdem import Holdem
from bot.features.holdem.rules.pots import Pot
from bot.features.holdem.rules.table import Table, Uncalled
from bot.features.holdem.views.names import board_line, name_at, plain_name_at, spaced
from bot.language.catalogue import Language
from bot.messaging import verdicts
from bot.messaging.markup import bold, lines, masked, small_print
from bot.messaging.reply import Picture, Reply
from bot.pictures.scenes import Showdown, WordRow
from bot.play.match import Match
from bot.standings.views import signed
from scoring import Hand as Word
from scoring import Rack, explain, score


def showdown(say: Language, match: Match[Holdem]) -> Reply:
    table, hand = match.game, match.game.hand
    assert hand
    best_first = sorted(hand.betting.live, key=hand.strength, reverse=True)
    players = [hand.players[each] for each in best_first]
    names = [name_at(say, table, each.position) for each in players]
    pots = hand.pots
    text = lines(
        _verdict(say, hand, players, names, verdicts.in_bold),
        board_line(say, hand.board),
        *(_player_line(say, hand, *each) for each in zip(names, players, strict=True)),
        *(_pot_line(say, table, hand, pot, at, len(pots)) for at, pot in enumerate(pots)),
        _missed(say, table, hand, players),
        stacks(say, table, hand),
        what_next(say, table),
    )
    return Reply(text, picture=_picture(say, table, hand, best_first))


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


def shown_later(say: Language, table: Table, win: Uncalled) -> str:
    return lines(
        say("**Hand {number} of {hands}**", number=win.number, hands=table.hands),
        board_line(say, win.board),
        uncalled(say, table, win.position, win.chips),
        shown(say, table, win),
    )


def stacks(say: Language, table: Table, hand: Hand) -> str:
    def stack(position: int) -> str:
        name, chair = name_at(say, table, position), table.chairs[position]
        if chair.out_at is None:
            return f"{name} {say.number(chair.chips)}"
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


def _verdict(
    say: Language,
    hand: Hand,
    players: Sequence[Player],
    names: Sequence[str],
    word: Callable[[Word], str],
) -> str:
    if words := _words(hand, players):
        return verdicts.among_players(say, words, names, word)
    return explain.tie(say, say("nobody entered a word"))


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
    return small_print(say("{name} could have won with {word}.", name=name, word=word.word))


def _picture(say: Language, table: Table, hand: Hand, best_first: Sequence[int]) -> Picture:
    players, winnings = [hand.players[each] for each in best_first], hand.winnings
    words = _words(hand, players)
    marks, tie = verdicts.deciding_letters(words), not words or words[0] in words[1:]
    rows = []
    for number, (at, player) in enumerate(zip(best_first, players, strict=True), 1):
        gain = winnings[at] - hand.betting.stakes[at].paid
        rows.append(
            WordRow(
                plain_name_at(say, table, player.position),
                say("Player {number}", number=number),
                masked(player.word or "", hand.language),
                f"{_caption(say, hand, player)} · {'+' * (gain > 0)}{signed(say.number(gain))}",
                marks.get(hand.scored(player.word), "") if player.word else "",
                won=hand.strength(at) == hand.strength(best_first[0]),
                held=player.tiles,
            )
        )

    def reason(names: Sequence[str]) -> str:
        if not words:
            return verdicts.as_sentence(say, say("nobody entered a word"))
        if tie:  # Not as a sentence, whose capital would change the first name.
            return say(
                "{clause}.", clause=verdicts.shared_first(say, words, names, verdicts.plain_word)
            )
        return verdicts.as_sentence(say, verdicts.why_first(say, words))

    alt = say(
        "The words as letter tiles. {words}. {verdict}",
        words="; ".join(say.labelled(row.name, row.word or row.caption) for row in rows),
        verdict=_verdict(say, hand, players, [row.name for row in rows], verdicts.plain_word),
    )
    title = verdicts.title(say, None if tie else verdicts.plain_word(words[0]))
    return Picture("showdown.png", alt, Showdown(title, reason, rows, say("Board"), hand.board))
