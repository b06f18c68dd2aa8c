"""What the pictures show, read back from their pixels."""

import io

from PIL import Image, ImageColor

from bot.pictures import glyphs
from bot.pictures.canvas import CORAL, CORNER, GOLD, MARGIN, PANEL, Canvas
from bot.pictures.glyphs import drawable


async def picture_in(said):
    return Image.open(io.BytesIO(await said.files[0].read())).convert("RGB")


def runs(image, colour, x):
    """Return the heights at which each run of a colour starts and ends, down one column."""
    heights = [
        y for y in range(image.height) if image.getpixel((x, y)) == ImageColor.getrgb(colour)
    ]
    starts = [y for y in heights if y - 1 not in heights]
    return list(zip(starts, [y for y in heights if y + 1 not in heights], strict=True))


def outlined_rows(image, rows):
    """Return which of the rows, counted from the top, have a gold outline."""
    edge = MARGIN - 9
    panels = sorted([*runs(image, GOLD, edge), *runs(image, PANEL, edge)])
    assert len(panels) == rows
    return [at for at, panel in enumerate(panels) if panel in runs(image, GOLD, edge)]


def share_of(image, colour, box):
    part = image.crop(box)
    counts = {each: count for count, each in part.getcolors(1 << 20)}
    return counts.get(ImageColor.getrgb(colour), 0) / (part.width * part.height)


async def test_a_duel_outlines_the_winner_and_marks_the_letters_that_decided(club, rack):
    image = await picture_in(await club.duel("sleet", "apple"))  # Es beat Ps.
    assert outlined_rows(image, 2) == [0]
    ((top, _),) = runs(image, GOLD, MARGIN - 9)

    def marked(row, colour):
        y = top + 60 + 192 * row
        return [share_of(image, colour, (x, y, x + 90, y + 60)) > 0.3 for x in range(66, 600, 124)]

    assert marked(0, GOLD) == [letter == "E" for letter in "SLEET"]
    assert marked(1, CORAL) == [letter == "P" for letter in "APPLE"]
    assert not any(marked(1, GOLD) + marked(0, CORAL))


async def test_a_table_outlines_everyone_who_shares_first_place(club, rack):
    offer = await club.alice.says("!poker table")
    for person, word in ((club.alice, "least"), (club.bob, "apple"), (club.carol, "apple")):
        await person.plays(word, offer)
    await club.alice.presses("Reveal", offer)
    assert outlined_rows(await picture_in(club.latest), 3) == [0, 1]


async def test_cards_outline_the_hand_that_is_ahead(club):
    showdown = await club.alice.says("!poker cards QsQd vs AhKh on 2h 7h Jc 3s 9h")
    assert outlined_rows(await picture_in(showdown), 3) == [1]  # The board, then the best first.
    equity = await club.alice.says("!poker equity AhKh vs QsQd on 2h 7h Jc 3s")
    assert outlined_rows(await picture_in(equity), 3) == [2]


def test_a_picture_leaves_out_what_its_font_lacks():
    assert drawable("Zoë 龍 Иван") == "Zoë Иван"
    assert [drawable(name) for name in ("Ελένη", "ნინო", "Արամ", "𝓐𝓷𝓷")] == [
        "Ελένη",
        "ნინო",
        "Արամ",
        "Ann",
    ]
    assert [drawable(name) for name in ("龍龍龍1", "김민준 K", "\u2800", "\u0301")] == [""] * 4


def test_names_that_run_leftward_are_drawn_only_where_they_can_be_shaped(monkeypatch):
    names = ["שרה", "سلام"]
    if glyphs.SHAPING:
        assert list(map(drawable, names)) == names
        (line,) = glyphs.masks("שרה", 24)
        last, first = (glyphs.masks(letter, 24)[0].image for letter in "הש")
        leftmost = line.image.crop((0, 0, last.width - 3, last.height))
        assert leftmost == last.crop((0, 0, *leftmost.size)) != first.crop((0, 0, *leftmost.size))
    monkeypatch.setattr(glyphs, "SHAPING", False)
    assert list(map(drawable, names)) == ["", ""]


async def test_a_name_that_cannot_be_drawn_gets_a_stand_in(club, rack, monkeypatch):
    written, write = [], Canvas.write
    monkeypatch.setattr(Canvas, "write", lambda *a, **k: written.append(a[3]) or write(*a, **k))
    await club.alice.says("!poker cut 龍 김민준")
    assert {"Player 1", "Player 2"} <= set(written)
    written.clear()
    await club.duel("apple", "apple", between=(club.join("a", nick="龍"), club.bob))
    assert {"Player 1", "bob"} <= set(written)


async def test_the_key_tile_is_marked_once_in_the_rack(club, rack):
    await club.alice.plays("least", await club.alice.says("!poker solo key"))
    image = await picture_in(club.latest)
    top = image.height - 62
    gold = [share_of(image, GOLD, (x, top, x + 44, top + 30)) > 0.3 for x in range(120, 690, 48)]
    assert gold == [letter == "S" for letter in rack.tiles]


async def test_every_picture_leaves_room_for_the_download_button(club, rack):
    alice = club.alice
    await club.tournament({alice: "apple", club.bob: "least"})
    await club.duel()
    await alice.presses("Start", await alice.says("!poker holdem easy"))
    await alice.presses("My tiles", club.latest)
    for typed in ("", "stats", "deal holdem", "cards AhKh vs QsQd on 2h 7h Jc"):
        await alice.says(f"!poker {typed}")
    await alice.slashes("daily")
    pictures = {
        said.files[0].filename: await picture_in(said) for said in alice.sees() if said.files
    }
    assert len(pictures) == 7
    for name, image in pictures.items():
        corner = image.crop((image.width - CORNER + 2, 0, image.width, CORNER))
        assert len(corner.getcolors()) == 1, name
