"""The known rack's hunt, and ways to play it."""

TEN = ["peeps", "tenet", "easel", "eaten", "erase", "eater", "tease", "elope", "repel", "sleep"]


def rows(said):
    return [line for line in said.text.splitlines() if line.startswith("`")]


def board_in(club):
    """Return the channel's one message with a Guess button."""
    (board,) = [said for said in club.public() if "Guess" in said.buttons]
    return board


async def clear(club, *people):
    for number, word in enumerate(TEN):
        await people[number % len(people)].types(word)
    await club.wait(seconds=1)
    return club.latest


async def give_up(club, person):
    for label in ("More clues", "More clues", "Give up"):
        await person.presses(label, board_in(club))
    return club.latest
