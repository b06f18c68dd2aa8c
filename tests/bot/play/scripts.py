"""How each game is played, up to its last move, so that one set of tests can run over them all.

Alice and Bob play. `begin` leaves the game open, with Bob's `last_move` enough to finish it.
"""

from dataclasses import dataclass

from tests.club import said_in
from tests.racks import KNOWN


@dataclass
class Script:
    club: object

    live = False
    """Whether everybody plays against one clock."""
    has_message = True
    """Whether the game has a live message while it waits for the last move."""
    rated = False
    outlasts_players = False
    """Whether the game stays open for others when Bob is barred or forgotten."""

    def live_message(self):
        return next((said for said in reversed(self.club.public()) if said.buttons), None)

    async def open_form(self):
        return await self.club.bob.opens_form(self.live_message(), "Play")

    async def last_move(self):
        return await self.club.bob.submits("peeps", await self.open_form())

    async def finish(self):
        await self.last_move()
        await self.club.wait(seconds=9)

    def results(self):
        return [said for said in self.club.public() if self.result in said.text]


class Duel(Script):
    name, section, result, rated = "duel", "rounds", "**PEEPS** wins", True

    async def begin(self):
        offer = await self.club.alice.says(f"!poker {self.name} {self.terms}")
        await self.club.alice.plays("least", offer)
        self.rack = await self.club.bob.presses("Play", offer)

    @property
    def terms(self):
        return self.club.bob.mention

    async def open_form(self):
        return await self.club.bob.opens_form(self.rack)


class Table(Duel):
    name, terms = "table", "2"


class Solo(Duel):
    name, result, rated = "solo", "**bob** · PEEPS", False

    async def begin(self):
        self.rack = await self.club.bob.presses("Play", await self.club.bob.says("!poker solo"))


class Daily(Duel):
    name, section, result, rated, has_message = "daily", "daily", "played TestBot", False, False

    async def begin(self):
        panel = await self.club.bob.presses("Play", await self.club.bob.says("!poker daily"))
        self.rack = await self.club.bob.enters("least", on=panel)

    async def finish(self):
        await self.club.bob.presses("Share", await self.last_move())


class Run(Daily):
    name, section, result = "run", "runs", "racks cleared"

    async def begin(self):
        """The fixture puts the first target out of reach, so a third word ends the run."""
        self.rack = await self.club.bob.slashes("run")
        for word in ("least", "apple"):
            self.rack = await self.club.bob.enters(word, on=self.rack)


class Holdem(Script):
    name, section, result, rated, live = "holdem", "holdem_games", "wins the game!", True, True

    async def begin(self):
        lobby = await self.club.alice.says("!poker holdem 1")
        await self.club.bob.presses("Join", lobby)
        await self.club.alice.presses("Start", lobby)
        await self.club.alice.presses("Pot 150", self.live_message())

    async def last_move(self):
        return await self.club.bob.presses("Fold", self.live_message())

    def live_message(self):
        return next((said for said in reversed(self.club.public()) if "Fold" in said.buttons), None)


class Tournament(Script):
    name, section, result, live = "tournament", "tournaments", "wins the tournament!", True

    async def begin(self):
        await self.club.start_tournament([self.club.alice, self.club.bob], "1 rack")
        await self.club.alice.plays("least", self.live_message())

    async def finish(self):
        if "spoiled" in self.live_message().text:
            await self.club.alice.plays("least", self.live_message())
        await super().finish()


class Hunt(Script):
    name, section, result = "hunt", "hunt_games", "Rack cleared!"
    outlasts_players = True

    async def begin(self):
        await self.club.alice.says("!poker hunt")
        _, *others = list(dict.fromkeys(KNOWN.common_words()))[:10]
        for number, hand in enumerate(others):
            await (self.club.bob if number else self.club.alice).types(hand.word)
        await self.club.wait(seconds=3)

    async def open_form(self):
        return await self.club.bob.opens_form(self.live_message(), "Guess")


class Patience(Script):
    name, section, result = "patience", "patience_games", "Patience is out!"

    async def begin(self):
        await self.club.bob.says("!poker patience")
        self.rack = said_in(await self._enter(self.club.bob, "least"))

    async def open_form(self):
        return await self.club.bob.opens_form(self.live_message())

    async def _enter(self, player, word):
        form = await player.opens_form(self.live_message())
        return await player.actor.submit_modal(form, {"answer": word})


class Together(Patience):
    name, section, result, live = "together", "together_games", "The team wins!", True

    async def begin(self):
        lobby = await self.club.alice.says("!poker together")
        await self.club.bob.presses("Join", lobby)
        await self.club.alice.presses("Start", lobby)
        await self._enter(self.club.alice, "least")


SCRIPTS = [Duel, Table, Solo, Hunt, Daily, Run, Holdem, Tournament, Patience, Together]
