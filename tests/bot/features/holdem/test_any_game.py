"""Whatever people press, and whenever: chips are conserved, secrets keep, and the game ends."""

from contextlib import suppress
from dataclasses import replace

from hypothesis import settings
from hypothesis import strategies as some
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from bot.features.holdem.feature import GAMES
from bot.features.holdem.rules.betting import blinds_of
from bot.features.holdem.rules.hand import Phase
from bot.features.holdem.rules.moves import Call, Fold, Look, Quit, Raise, Show, ShowUncalled
from bot.language.catalogue import language
from bot.messaging.mistakes import Mistake
from bot.messaging.people import Place
from bot.play.bot_levels import Level
from bot.play.game import State
from bot.play.match import Match, Result
from bot.play.moves import Join, Start, Word
from tests.bot.features.holdem.simulation import move, opened, run_out
from tests.matches import through_json
from tests.racks import ENGLISH

(GAME,) = GAMES
PEOPLE = some.integers(1, 5)


def match_of(game):
    results = {at: Result(place) for at, place in game.places().items()}
    return Match(1, Place(1), "en", game, results=results)


class AnyGame(RuleBasedStateMachine):
    @initialize(
        people=PEOPLE,
        bots=some.lists(some.sampled_from([Level.EASY, Level.NORMAL]), max_size=3),
        hands=some.integers(1, 20),
        seed=some.integers(0, 999),
    )
    def start(self, people, bots, hands, seed):
        bots = bots or [Level.EASY] * (people == 1)
        self.game = move(opened(people, bots, hands, str(seed)), 1, Start())
        self.chips = 1000 * (people + len(bots))

    @precondition(lambda self: self.game.hand and self.game.hand.phase is Phase.BETTING)
    @rule(acts=some.lists(some.sampled_from(["call", "call", "fold", "min", "pot", "all in"])))
    def bet(self, acts):
        for act in acts:
            game, hand = self.game, self.game.hand
            if not hand or hand.phase is not Phase.BETTING:
                return
            player_id = game.seats[hand.players[hand.betting.actor].position].player_id
            if act == "fold":
                self.game = move(game, player_id, Fold(game.step, sure=True))
            elif act == "call" or not hand.betting.raises:
                self.game = move(game, player_id, Call(game.step, hand.betting.owed))
            else:
                self.game = move(game, player_id, Raise(game.step, act))

    @rule(who=PEOPLE, button=some.integers(0, 3))
    def press(self, who, button):
        number = self.game.dealt
        with suppress(Mistake):
            pressed = (Look(), Show(number, sure=True), ShowUncalled(number), Join())[button]
            self.game = move(self.game, who, pressed)

    @precondition(lambda self: self.game.hand)
    @rule(who=PEOPLE, tiles_shown=some.sampled_from([4, 6]))
    def enter_word(self, who, tiles_shown):
        hand = self.game.hand
        for player in (each for each in hand.players if each.position == who - 1):
            for word in ENGLISH.rack(player.tiles + hand.board).words()[:1]:
                with suppress(Mistake):
                    self.game = move(self.game, who, Word(word.word, hand.number, tiles_shown))

    @precondition(lambda self: self.game.step % 4 == 0)
    @rule(who=PEOPLE, erased=some.booleans())
    def leave(self, who, erased):
        with suppress(Mistake):
            game = self.game
            self.game = (
                game.forfeit(who, game.closes_at, True)
                if erased and game.is_open
                else move(game, who, Quit())
            )

    @rule()
    def wait(self):
        self.game = run_out(self.game)

    @invariant()
    def chips_are_conserved(self):
        game, hand = self.game, self.game.hand
        chips = [chair.chips for chair in game.chairs]
        assert (sum(chips), min(chips) >= 0) == (self.chips, True)
        if hand and hand.phase is not Phase.OVER:
            for player, stake in zip(hand.players, hand.betting.stakes, strict=True):
                assert stake.stack + stake.paid == chips[player.position]
                assert min(stake.stack, stake.paid) >= 0

    @invariant()
    def it_is_stored_whole(self):
        assert through_json(self.game) == self.game

    @invariant()
    def what_is_public_does_not_depend_on_what_is_secret(self):
        game, hand = self.game, self.game.hand
        if not hand:
            return
        shown = hand.betting.live if game.notice else []
        players = tuple(
            each if at in shown else each._replace(tiles="QQQQ", word="QQQQQ")
            for at, each in enumerate(hand.players)
        )
        board = hand.board.ljust(6, "Q")
        other = replace(game, seed="", hand=replace(hand, players=players, whole_board=board))
        for view in (GAME.live_message, GAME.notice)[: 1 + bool(game.notice)]:
            first, second = (view(language(), match_of(each)) for each in (game, other))
            assert (first.text, first.buttons) == (second.text, second.buttons)
            assert (first.picture and first.picture.alt) == (second.picture and second.picture.alt)
            assert len(first.text) < 2000

    def teardown(self):
        game = getattr(self, "game", None)
        for _ in range(200 if game else 0):
            game = run_out(game)
        if game:
            assert (game.state, game.seed, game.hand) == (State.REVEALED, "", None)
            assert min(game.places().values()) == 1
            assert "Rematch" in GAME.result(language(), match_of(game)).buttons[0].label


TestAnyGame = AnyGame.TestCase
TestAnyGame.settings = settings(max_examples=60, stateful_step_count=40)


def test_the_big_blind_moves_on_by_one_even_as_players_drop_out():
    game, paid = move(opened(4, hands=6), 1, Start()), []
    for leaver in (None, 1, None, 2, None):
        hand = game.hand
        paid.append(hand.players[blinds_of(len(hand.players))[1]].position)
        while game.dealt == hand.number:
            if leaver and game.hand.phase is Phase.OVER:
                game = move(game, leaver, Quit())
            game = run_out(replace(game, chairs=tuple(c._replace(misses=0) for c in game.chairs)))
    assert paid == [2, 3, 1, 2, 3]
