"""A whole playing of every game, over the stub, in a channel of its own and by fresh people."""

import re
from collections import Counter
from itertools import count, cycle

from bot.features.run.rules.scored_rack import ScoredRack
from tests.racks import rack_in, tiles_in
from tests.stub.duels import a_word_from
from tests.stub.server import SERVER

_BETS = ("Pot 150", "Call 100", "Min 50", "Call 50", "Check", "Check")
HOLDEM_STACKS = "1,200 chips", "800 chips"


class Games:
    """Each takes its turns through `step`, which may repeat one or let time pass."""

    def __init__(self, stub, random, step=lambda action, *arguments: action(*arguments)):
        self.stub, self.random, self.step = stub, random, step
        self.by_name = {
            "duel": self.duel,
            "table": self.table,
            "solo": self.solo,
            "hunt": self.hunt,
            "daily": self.daily,
            "run": self.run,
            "holdem": self.holdem,
            "tournament": self.tournament,
        }
        self.words, self.dailies, self.rounds = {}, {}, {}
        """What has been confirmed: each player's word, their daily's, and each channel's game."""
        self.bettors, self.entrants, self.runs = [], {}, {}
        self.hunters = Counter()
        """Each hunter's points."""
        self._people, self._channels = count(1000), count(SERVER + 1000)

    async def duel(self):
        host, guest = next(self._people), next(self._people)
        await self._round("duel", f"duel <@{guest}>", [host, guest])

    async def table(self, seats=3):
        await self._round("table", f"table {seats}", [next(self._people) for _ in range(seats)])

    async def solo(self):
        await self._round("solo", "solo", [next(self._people)])

    async def hunt(self):
        """Two people type the ten words in turn. After a kill, a word is typed again."""
        stub, channel, people = self.stub, next(self._channels), [next(self._people) for _ in "ab"]
        board = await self.step(stub.say, people[0], "!poker hunt", channel)
        self.rounds[channel] = "hunt"
        form = board.buttons["Guess"].replace("guess", "guessed")
        *hands, last = list(dict.fromkeys(rack_in(board.text).common_words()))[:10]
        for points, hand, player in zip(range(10, 1, -1), hands, cycle(people), strict=False):
            await self.step(stub.say, player, hand.word.lower(), channel)
            self.hunters[player] += points
        # By the form, which is answered even when an earlier attempt has ended the hunt.
        await self.step(stub.submit, people[0], form, last.word, channel, board)
        self.hunters[people[0]] += 1

    async def daily(self):
        stub, player, channel = self.stub, next(self._people), next(self._channels)
        invitation = await self.step(stub.say, player, "!poker daily", channel)
        panel = await self.step(stub.press, player, invitation.buttons["Play"], channel)
        form = panel.buttons["Enter word"].replace("enter", "word")
        self.dailies[player] = []
        for hand in self.random.sample(sorted(set(rack_in(panel.text).words())), 3):
            if "Enter word" in panel.buttons:
                panel = await self.step(stub.submit, player, form, hand.word, channel)
                assert hand.word in panel.text
                self.dailies[player].append(hand.word)

    async def run(self):
        """Clear a rack with its best word, take a joker, and play a word from the next rack."""
        stub, player, channel = self.stub, next(self._people), next(self._channels)
        invitation = await self.step(stub.say, player, "!poker run", channel)
        panel = await self.step(stub.press, player, invitation.buttons["Play"], channel)
        form = panel.buttons["Enter word"].replace("enter", "word")
        first = ScoredRack(rack_in(panel.text)).best.word
        offer = await self.step(stub.submit, player, form, first, channel)
        take = next(iter(offer.buttons.values()))
        panel = await self.step(stub.press, player, take, channel)
        form = panel.buttons["Enter word"].replace("enter", "word")
        second = rack_in(panel.text).words()[-1].word
        assert second in (await self.step(stub.submit, player, form, second, channel)).text
        self.runs[player] = [
            {"jokers": [], "words": [first]},
            {"jokers": [take.split(":")[-1]], "words": [second]},
        ]

    async def holdem(self):
        """The host raises, is called, and has the only word. It ends by itself, after a pause."""
        stub, channel = self.stub, next(self._channels)
        host, guest = next(self._people), next(self._people)

        async def press(player, label, on, later=0):
            answer = await self.step(stub.press, player, on.buttons[label], channel, on, later)
            # After a kill the press is a repeat, which is refused. So they look at the table.
            return await table() if answer.private or not answer.buttons else answer

        async def table():
            return await self.step(stub.say, host, "!poker holdem", channel)

        lobby = await self.step(stub.say, host, "!poker holdem 1", channel)
        self.rounds[channel] = "holdem"
        self.bettors += [host, guest]
        shown = await press(host, "Start", await press(guest, "Join", lobby))
        bets = zip((host, guest) + (guest, host) * 2, _BETS, strict=True)
        for turn, (player, label) in enumerate(bets, 1):
            shown = await press(player, label, shown, (turn - 1) // 2)  # A second between bets.
            # For a moment, an edit from the other copy or an earlier life may show an old turn.
            if shown.buttons.get("Fold", "").endswith(tuple(f":{n + 1}" for n in range(turn))):
                shown = await table()
        last_call = shown.buttons
        panel = await self.step(stub.press, host, last_call["My tiles"], channel)
        form = panel.buttons["Enter word"].replace("spell", "spelled") + ":6"
        word = self.random.choice(tiles_in(panel.text).words()).word
        entered = await self.step(stub.submit, host, form, word, channel, None, 2)
        assert f"**{word}** is in" in entered.text
        await self.step(stub.press, guest, last_call["Show"] + ":sure", channel, shown, 2)

    async def tournament(self, players=3):
        """One rack, which ends when all are in."""
        stub, channel = self.stub, next(self._channels)
        host, *others = people = [next(self._people) for _ in range(players)]
        lobby = await self.step(stub.say, host, "!poker tournament 1 rack 300 seconds", channel)
        buttons = lobby.buttons
        self.rounds[channel] = "tournament"
        for player in others:
            await self.step(stub.press, player, buttons["Join"], channel, lobby)
        await self.step(stub.press, host, buttons["Start"], channel, lobby)
        for player in people:
            form = await self.step(stub.press, player, buttons["Join"], channel)
            word = a_word_from(form, self.random)
            reply = await self.step(stub.submit, player, form.form_id, word, channel)
            assert re.search(rf"{word}\*\* is locked in|already played \*\*{word}", reply.text), (
                reply
            )
            self.entrants[player] = word

    async def _round(self, game, command, people):
        stub, channel = self.stub, next(self._channels)
        offer = await self.step(stub.say, people[0], f"!poker {command}", channel)
        play_id = offer.buttons["Play"]
        self.rounds[channel] = game
        for player in people:
            rack = await self.step(stub.press, player, play_id, channel, offer)
            word = a_word_from(rack, self.random)
            form = play_id.replace("play", "word")
            reply = await self.step(stub.submit, player, form, word, channel)
            assert re.search(rf"{word}\*\* is locked in|already played \*\*{word}", reply.text), (
                reply
            )
            self.words[player] = word
