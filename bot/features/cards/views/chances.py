"""The replies that show equity and outs, and a flop to practise on."""

from math import isclose

from bot.features.cards.views.picture import with_picture
from bot.features.cards.views.readings import dead_cards, game_name, street, whose
from bot.language.catalogue import Language
from bot.messaging.markup import bold, capitalised, lines, small_print
from bot.messaging.reply import Reply
from bot.pictures.scenes import CardRow
from scoring.cards import CardHand, Equity, Share, flop
from scoring.cards.card import written
from scoring.cards.hand import hand_name, plays
from scoring.cards.holding import Holding
from scoring.cards.layout import Layout
from scoring.cards.spot import Spot
from scoring.explain import category_phrase
from scoring.wording import later

_RANKS = {1: later("unpaired"), 2: later("paired"), 3: later("three of a kind")}
_SUITS = {1: later("rainbow (three suits)"), 2: later("two-suited"), 3: later("all one suit")}


def equity(say: Language, layout: Layout, spot: Spot, result: Equity) -> Reply:
    title, method = street(say, spot.hole_size, len(spot.board)), _method(say, result)
    players = list(zip(layout.hands, spot.ranges, result.shares, strict=True))
    decimals = 2 if result.exact else 1
    text = lines(
        say.labelled(bold(title), written(spot.board)) if spot.board else bold(title),
        *(
            lines(
                whose(say, hand, _held(say, hand, spot.ways_to_hold(each)))
                + f" · {_share(say, share, decimals)}",
                _outs(say, share),
            )
            for hand, each, share in players
        ),
        dead_cards(say, layout),
        small_print(method),
    )
    best = max(share.equity for share in result.shares)
    rows = [
        CardRow(
            hand.cards,
            say.percent(share.equity, decimals),
            _caption(say, hand, share),
            won=isclose(share.equity, best),
        )
        for hand, _, share in players
    ]
    board = [CardRow(spot.board, say("Board"))] if spot.board else []
    return with_picture(say, text, title, method, board + rows)


def practice(say: Language, spot: Spot, result: Equity) -> Reply:
    hole, board = spot.holes[0], spot.board
    ranks, suits, connected = flop.texture(board)
    joined = say("connected") if connected else say("not connected")
    texture = ", ".join((say(_RANKS[ranks]), say(_SUITS[suits]), joined))
    better = flop.improvements(hole, board)
    kinds = "; ".join(
        say("{cards} for {hand}", cards=written(cards), hand=category_phrase(say, to))
        for to, cards in better.items()
    )
    outs = f"{sum(map(len, better.values()))} ({kinds})" if kinds else "0"
    title = say("{game} practice", game=game_name(say, spot.hole_size))
    text = lines(
        say("{title}: you hold {cards}", title=bold(title), cards=bold(written(hole))),
        say("Flop: {cards} · {texture}", cards=bold(written(board)), texture=texture),
        say(
            "You have {hand}. Make a guess, then tap:",
            hand=hand_name(say, CardHand(plays(hole, board))),
        ),
        say("Outs to improve: ||{outs}||", outs=outs),
        say(
            "Equity against a random hand: ||{equity} ± {margin}||",
            equity=say.percent(result.shares[0].equity, 1),
            margin=say.percent(result.margin, 1),
        ),
    )
    rows = [CardRow(board, say("Flop")), CardRow(hole, say("Your hand"))]
    return with_picture(say, text, title, capitalised(texture), rows)


def _held(say: Language, hand: Holding, combos: int) -> str:
    if hand.is_random:
        return say("random")
    if hand.is_known:
        return str(hand)
    return say.plural("{range} ({count} combo)", "{range} ({count} combos)", combos, range=hand)


def _caption(say: Language, hand: Holding, share: Share) -> str:
    if hand.is_random:
        return say("a random hand")
    return str(hand) if hand.parts else _out_count(say, share)


def _share(say: Language, share: Share, decimals: int) -> str:
    equity, win, tie = (
        say.percent(each, decimals) for each in (share.equity, share.win, share.tie)
    )
    return say("{equity} (win {win}, tie {tie})", equity=bold(equity), win=win, tie=tie)


def _method(say: Language, result: Equity) -> str:
    if result.exact:
        return say.plural(
            "Exact, from {count} run-out.", "Exact, from {count} run-outs.", result.run_outs
        )
    return say.plural(
        "Simulated: {count} run-out, ± {margin} points at 95%.",
        "Simulated: {count} run-outs, ± {margin} points at 95%.",
        result.run_outs,
        margin=say.number(result.margin * 100, 2),
    )


def _out_count(say: Language, share: Share) -> str:
    return "" if share.outs is None else say.plural("{count} out", "{count} outs", len(share.outs))


def _outs(say: Language, share: Share) -> str | None:
    if share.outs is None:
        return None
    facts = [
        say.plural(
            "{count} out: {cards}",
            "{count} outs: {cards}",
            len(share.outs),
            cards=written(share.outs),
        )
        if share.outs
        else say("No outs on the next card")
    ]
    if share.chops:
        facts.append(say("ties with {cards}", cards=written(share.chops)))
    return f"> {'; '.join(facts)}"
