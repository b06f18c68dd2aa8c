"""Random hands, bet in step by our rules and by pokerkit's."""

from collections import Counter
from random import Random

from pokerkit import Automation, ChipsPushing, Deck, Mode, NoLimitTexasHoldem, StandardHighHand

from bot.features.holdem.rules.betting import Betting
from bot.features.holdem.rules.pots import pots

_BY_HAND = (Automation.HOLE_DEALING, Automation.BOARD_DEALING, Automation.CARD_BURNING)
_AUTOMATIC = tuple(each for each in Automation if each not in _BY_HAND)
_TIES = [card for card in Deck.STANDARD if card.rank in "AKQJT2"]
"""So few ranks that split pots are common."""


def compare_hand(random: Random, seen: Counter) -> None:
    """Play one hand. `seen` counts what came up, so that a test can tell that it did."""
    players, big = random.randint(2, 8), random.choice((50, 100, 400))
    stacks = [random.randint(1, random.choice((60, 300, 3000))) for _ in range(players)]
    if players > 2 and stacks[1] < big:  # House rule: a short big blind is called in full.
        stacks[1] = big
        seen["short big blinds made whole"] += 1
    theirs = NoLimitTexasHoldem.create_state(
        _AUTOMATIC, True, 0, (big // 2, big), big, stacks, players, mode=Mode.CASH_GAME
    )
    cards = [repr(card) for card in random.sample(_TIES, 2 * players + 5)]
    held, board = ["".join(cards[at : at + 2]) for at in range(0, 2 * players, 2)], cards[-5:]
    for player, two in enumerate(held):
        theirs.deal_hole(two, player)
    ours = Betting.opened(stacks, big)
    seen["short blinds"] += any(stake.all_in for stake in ours.stakes)
    for street in ((), board[:3], board[3:4], board[4:]):
        if street and ours.live[1:]:
            theirs.burn_card("??")
            theirs.deal_board("".join(street))
            ours = ours.next_round()
        while ours.turn is not None:
            ours = _act(ours, theirs, random, seen)
        if theirs.actor_index is not None:  # House rule: nobody is asked who could only check.
            assert not theirs.checking_or_calling_amount
            assert not theirs.can_complete_bet_or_raise_to()
            theirs.check_or_call()
            seen["needless checks"] += 1
        assert theirs.actor_index is None
    assert not theirs.status

    won = pots(ours.stakes, lambda at: StandardHighHand.from_game(held[at], "".join(board)))
    final = [
        s.stack + sum(pot.shares.get(at, 0) for pot in won) for at, s in enumerate(ours.stakes)
    ]
    assert final == _with_odd_chips_spread(theirs, seen), (stacks, theirs.operations)
    seen.update(
        {"side pots": len(won) > 1, "split pots": any(len(pot.shares) > 1 for pot in won)}, hands=1
    )


def _act(ours, theirs, random, seen):
    assert ours.turn == theirs.actor_index
    assert ours.owed == theirs.checking_or_calling_amount
    allowed, seen["turns"] = ours.raises, seen["turns"] + 1
    if allowed:
        least = theirs.min_completion_betting_or_raising_to_amount
        assert (allowed[0], allowed[-1]) == (
            least,
            theirs.max_completion_betting_or_raising_to_amount,
        )
    elif theirs.can_complete_bet_or_raise_to():
        # House rule: an all-in that adds less than the big blind reopens nothing.
        assert 0 < ours.top - ours.stakes[ours.turn].faced < ours.big_blind == ours.full_raise
        seen["raises that we refuse"] += 1
    roll = random.random()
    if allowed and roll < 0.3:
        total = random.choice((allowed[0], allowed[-1], random.choice(allowed)))
        seen["short all-ins"] += total < ours.top + ours.full_raise
        theirs.complete_bet_or_raise_to(total)
        return ours.raise_to(total)
    if ours.owed and roll > 0.8:
        theirs.fold()
        return ours.fold(ours.turn)
    theirs.check_or_call()
    return ours.call()


def _with_odd_chips_spread(theirs, seen):
    """House rule: odd chips go one each. pokerkit gives them all to the first winner."""
    stacks = list(theirs.stacks)
    for push in (each for each in theirs.operations if isinstance(each, ChipsPushing)):
        first, *others = [at for at, chips in enumerate(push.amounts) if chips]
        odd = push.amounts[first] - push.amounts[others[0]] if others else 0
        seen["several odd chips"] += odd > 1
        for winner in others[: max(0, odd - 1)]:
            stacks[first] -= 1
            stacks[winner] += 1
    return stacks
