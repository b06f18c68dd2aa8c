"""Playing Word Hold'em. Alice hosts, so in the first hand she has the button."""


async def started(club, *guests, terms=""):
    lobby = await club.alice.says(f"!poker holdem {terms}")
    for guest in guests:
        await guest.presses("Join", lobby)
    await club.alice.presses("Start", lobby)
    return club.latest


def table(club):
    return next(said for said in reversed(club.public()) if said.buttons.keys() > {"My tiles"})


async def bets(club, *turns):
    for player, label in turns:
        club.now += club.pace
        answer = await player.presses(label, table(club))
        assert not answer.private, answer.text


async def enters(club, player, word):
    return await player.enters(word, on=await player.presses("My tiles", table(club)))


async def shows_no_word(club, player):
    club.now += club.pace
    await player.presses("Show anyway", await player.presses("Show", table(club)))


async def checked_down(club):
    alice, bob = club.alice, club.bob
    await bets(club, (alice, "Call 25"), (bob, "Check"), *[(bob, "Check"), (alice, "Check")] * 2)


async def one_hand(club):
    """Play a game of one hand, which Alice wins."""
    await started(club, club.bob, terms="1")
    await checked_down(club)
    await enters(club, club.alice, "apple")
    await shows_no_word(club, club.bob)
    await club.wait(seconds=9)
    return club.latest
