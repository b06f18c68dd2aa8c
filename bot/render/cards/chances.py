"""Equity, outs, and a flop to practise on."""

from bot.render.cards.spread import Row, illustrated
from bot.render.reply import Reply
from bot.render.text import count, lines, opening
from scoring.cards import CardHand, Equity, Share, flop
from scoring.cards.card import written
from scoring.cards.hand import plays
from scoring.cards.spot import Spot
from scoring.explain import category_phrase

_STREETS = {0: "before the flop", 3: "on the flop", 4: "on the turn", 5: "on the river"}
_RANKS = {1: "unpaired", 2: "paired", 3: "three of a kind"}
_SUITS = {1: "rainbow (three suits)", 2: "two-suited", 3: "all one suit"}


def equity(spot: Spot, result: Equity) -> Reply:
    title = f"{_game(spot)} {_STREETS[len(spot.board)]}"
    players = list(zip(spot.holes, result.shares, strict=True))
    places = 2 if result.exact else 1
    text = lines(
        f"**{title}**" + (f": {written(spot.board)}" if spot.board else ""),
        *(
            lines(
                f"{written(hole) or 'random'} · **{share.equity:.{places}%}** "
                f"(win {share.win:.{places}%}, tie {share.tie:.{places}%})",
                _outs(share),
            )
            for hole, share in players
        ),
        f"-# {_method(result)}",
    )
    best = max(share.equity for share in result.shares)
    rows = [
        Row(
            hole,
            f"{share.equity:.{places}%}",
            _out_count(share) if hole else "a random hand",
            won=share.equity == best,
        )
        for hole, share in players
    ]
    board = [Row(spot.board, "Board")] if spot.board else []
    return illustrated(text, title, _method(result), board + rows)


def practice(spot: Spot, result: Equity) -> Reply:
    hole, board = spot.holes[0], spot.board
    ranks, suits, connected = flop.texture(board)
    texture = f"{_RANKS[ranks]}, {_SUITS[suits]}, {'connected' if connected else 'not connected'}"
    better = flop.improvements(hole, board)
    outs = "; ".join(f"{written(cards)} for {category_phrase(to)}" for to, cards in better.items())
    title = f"{_game(spot)} practice"
    text = lines(
        f"**{title}**: you hold **{written(hole)}**",
        f"Flop: **{written(board)}** · {texture}",
        f"You have {CardHand(plays(hole, board)).name}. Make a guess, then tap:",
        f"Outs to improve: ||{sum(map(len, better.values()))}{outs and f' ({outs})'}||",
        f"Equity against a random hand: ||{result.shares[0].equity:.1%} ± {result.margin:.1%}||",
    )
    rows = [Row(board, "Flop"), Row(hole, "Your hand")]
    return illustrated(text, title, opening(texture), rows)


def _game(spot: Spot) -> str:
    return "Omaha" if spot.hole_size == 4 else "Hold'em"


def _method(result: Equity) -> str:
    run_outs = count(result.run_outs, "run-out")
    if result.exact:
        return f"Exact, from {run_outs}."
    return f"Simulated: {run_outs}, ± {result.margin * 100:.2f} points at 95%."


def _out_count(share: Share) -> str:
    return "" if share.outs is None else count(len(share.outs), "out")


def _outs(share: Share) -> str | None:
    if share.outs is None:
        return None
    ahead = (
        f"{_out_count(share)}: {written(share.outs)}" if share.outs else "No outs on the next card"
    )
    return f"> {ahead}" + (f"; ties with {written(share.chops)}" if share.chops else "")
