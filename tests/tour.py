"""A visit to every kind of screen, in any language. Buttons are found by their ids."""

import re
from datetime import UTC, datetime
from itertools import cycle

from scoring import lexicon
from tests.club import said_in
from tests.racks import rack_in

TYPED = (
    *("", "apple happy mamma", "least steal", "upper", "cat", "a-bcd", "аpple", "hlep", "rules"),
    *("table", "table 12", "settings", "settings boards", "settings timezone EST", "preferences"),
    *("top", "top week", "top words", "top daily", "top month", "top champions", "top last week"),
    *("stats", "stats alice", "export", "forget", "mod", "daily yesterday", "rematch", "cancel"),
    *("cards AhKh vs QsQd on 2h 7h Jc", "cards Kh Js 2c wild 2", "cards As As", "deal 9", "deal"),
    *("equity AhKh vs QsQd on 2h 7h Jc", "equity AA vs random", "deal omaha", "cut Ann Ben"),
    *("odds", "odds 2", "why", "why flush vs pair", "judge apple happy", "duel me", "fold"),
    *("tournament remind", "tournament 99 racks", "holdem 99", "top month en", "daily fr de"),
    *("seeds apple wild s", "fight wild t", "apple happy wild", "apple happy wild z", "top hunt"),
    *("table 4 days", "table 6 24 hours", "duel wild s", "hunt clue", "hunt key"),
    *("run", "run practice", "run fast", "top run", "solo review", "solo review wild"),
    *("about", "invite", "settings words", "settings words allow", "settings words wide"),
    *(
        "settings words allow pogga",
        "pogga",
        "settings words ban aaaaa",
        "settings words remove bbbbb",
    ),
    *("settings words remove pogga aaaaa", "settings games holdem off", "holdem", "settings games"),
    *("settings games all on", "settings games chess", "solo fast", "mod fast", "top fast"),
    *("tournament standings", "settings timezone Spain", "settings fast", "preferences fast"),
    *("daily remind", "daily unremind", "settings recap 18:00", "settings recap 9:00"),
)


class Tour:
    def __init__(self, club, words):
        self.club, self.words, self.forms = club, words, []

    async def click(self, person, action, on):
        (id,) = [id for id in on.buttons.values() if id.partition(":")[0] == action]
        return await person.actor.click(on.message, custom_id=id)

    async def press(self, person, action, on):
        return said_in(await self.click(person, action, on))

    async def fill(self, person, action, on, answer):
        form = await self.click(person, action, on)
        self.forms.append(form.modal)
        return await person.submits(answer, form)

    async def play(self, person, offer, *choices, buttons=("play", "enter")):
        """Play each of these: a place among the rack's common words, or any text."""
        is_public = buttons[0] == buttons[1]  # A tournament's Play opens the form.
        panel = offer if is_public else await self.press(person, buttons[0], offer)
        common = list(dict.fromkeys(rack_in(panel.text, self.words).common_words()))
        for choice in choices:
            word = choice if isinstance(choice, str) else common[choice].word
            panel = await self.fill(person, buttons[1], panel, word)
        return panel

    async def duel(self, terms=""):
        alice, bob = self.club.alice, self.club.bob
        offer = await alice.says(f"!poker duel {bob.mention} {terms}")
        await self.play(alice, offer, "zzzzz", "a-b", 0)
        await self.play(bob, offer, 1)
        return self.club.latest

    async def daily(self, person, *choices, terms=""):
        invitation = await person.says(f"!poker daily {terms}")
        return await self.play(person, invitation, *choices, buttons=("daily", "daily-enter"))

    async def run(self, terms=""):
        """Play a whole run, with the best words for no jokers, and share it."""
        alice = self.club.alice
        screen = await self.press(alice, "run-play", await alice.says(f"!poker run {terms}"))
        await self.press(alice, "run-scoring", screen)
        while "run-share" not in (
            ids := {id.partition(":")[0]: id for id in screen.buttons.values()}
        ):
            self.club.now += self.club.pace
            if onward := ids.get("run-take") or ids.get("run-stand"):
                onward = next(id for id in screen.buttons.values() if id[:8] == onward[:8])
                screen = said_in(await alice.actor.click(screen.message, custom_id=onward))
                continue
            words = [hand.spelled for hand in rack_in(screen.text, self.words).common_words()]
            unplayed = [word for word in words if word not in screen.text]
            screen = await self.fill(alice, "run-enter", screen, unplayed[0])
        await self.press(alice, "run-share", screen)
        await self.press(alice, "run-share", screen)
        return screen

    async def hunt(self, terms=""):
        """Clear a rack, and give up on the next."""
        club, alice, bob = self.club, self.club.alice, self.club.bob
        board = await alice.says(f"!poker hunt {terms}")
        for hand in list(dict.fromkeys(rack_in(board.text, self.words).common_words()))[:10]:
            await alice.types(hand.word)
        await club.wait(seconds=2)
        await self.press(alice, "hunt", cleared := club.latest)
        await self.press(alice, "hunt", cleared)
        board, tiles = club.latest, rack_in(club.latest.text, self.words).tiles
        await self.press(alice, "concede", board)
        for person, word in ((alice, "zzzzz"), (alice, tiles[:5]), (bob, tiles[-5:])):
            await self.fill(person, "guess", club.reread(board), word)
        for person in (alice, bob) * 3:
            await self.press(person, "concede", club.reread(board))
        await alice.says("!poker hunt wild")

    async def holdem(self, terms=""):
        club = self.club
        alice, bob = club.alice, club.bob
        lobby = await alice.says(f"!poker holdem 1 {terms}")
        await self.press(bob, "join", lobby)
        await self.press(alice, "start", club.reread(lobby))
        await self.fill(alice, "size", club.latest, "?")
        for person in cycle((alice, bob)):
            actions = {id.partition(":")[0] for id in club.latest.buttons.values()}
            if not (staying_in := actions & {"check", "call"}):
                break
            club.now += club.pace
            await self.press(person, *staying_in, club.latest)
        table = club.latest
        for person in (alice, bob):
            panel = await self.press(person, "tiles", table)
            rows = re.findall(r"^### .*?((?:\b[^\W\da-z]\b ?)+)\W*$", panel.text, re.M)
            word = lexicon(self.words).rack("".join(rows)).common_words()[0].word
            await self.fill(person, "spell", panel, word)
        await club.wait(seconds=10)

    async def tournament(self, terms=""):
        club = self.club
        people = [club.alice, club.bob, club.carol]
        lobby = await club.alice.says(f"!poker tournament 2 racks {terms}")
        for person in people[1:]:
            await self.press(person, "enrol", lobby)
        await self.press(club.alice, "begin", lobby)
        for _ in range(2):
            rack = club.latest
            for choice, person in enumerate(people):
                await self.play(person, rack, choice, buttons=("rack", "rack"))
            await self.press(club.alice, "standing", club.latest)
            await club.wait(seconds=15)

    async def everything(self):
        """Return all that Alice has seen."""
        club, alice = self.club, self.club.alice
        await alice.says(f"!poker settings recap {club.channel.mention} tournament friday 20:00")
        await self.press(alice, "next", await self.duel("bo3"))
        for twist in ("lowball", "expert", "wild"):
            await self.play(alice, await alice.says(f"!poker solo {twist}"), 2)
        finished = await self.daily(alice, 2, 2, 1, 0)
        for action in ("daily-share", "daily-share", "daily-copy"):
            await self.press(alice, action, finished)
        await self.run()
        await self.press(alice, "badges", await alice.says("!poker stats"))
        await self.hunt()
        await self.holdem()
        await self.tournament()
        for typed in (*TYPED, *(f"help {command.name}" for command in club.commands)):
            await alice.says(f"!poker {typed}")
        for action in ("review", "bar", "reset", "void", "cancel", "bars", "log"):
            await club.moderates(action, club.bob)
        for name in ("settings", "preferences", "forget", "export", "top", "stats", "odds"):
            await alice.slashes(name)
        await alice.slashes("solo", private=True)
        await alice.slashes("hand", word="cat")
        for day in ((3, 5, 9), (3, 6, 19, 45), (3, 6, 20, 1), (3, 9, 9), (4, 1, 9)):
            club.now = datetime(2026, *day, tzinfo=UTC)
            await club.wait()
        return alice.sees()
