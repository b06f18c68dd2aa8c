import re
from codecs import decode

import pytest

VERDICT = "**GGEGG** wins: four Gs beat four Os."
SLUR = decode("avttn", "rot13")


async def test_the_verdict_is_the_winner_the_reason_and_a_line_for_each_word(club):
    reply = await club.alice.says("!poker woooo ggegg")
    assert reply.text.splitlines() == [
        VERDICT,
        "GGEGG · `GGGG E` · four of a kind",
        "WOOOO · `OOOO W` · four of a kind",
    ]


TYPED = [
    "!poker woooo,ggegg",
    "!poker woooo, ggegg!",
    "! Poker WOOOO Ggegg",
    "!poker woooo vs. ggegg",
    "!poker\nwoooo\nggegg",
    "!poker woooo\u00a0ggegg",
    "!poker “woooo” ‘ggegg’",
    "!poker **woooo** || ggegg",
    "!poker `woooo` ggegg\u200b",
    "!POKER: woooo VERSUS ggegg?",
    "\u200e!poker\u3000「woooo」、「ggegg」",
    "!poker „woooo“ « ggegg »",
    "!poker __*woooo*__ or ~~ggegg~~",
    "!poker ```\nwoooo ggegg\n```",
    "!poker\n1. woooo\n2. ggegg",
    "!poker\n- woooo\n- ggegg",
    "!poker woooo/ggegg",
    "!poker woooo 🆚 ggegg ❤️ <:pog:123>",
    "!poker <woooo> <ggegg>",
    "!poker wo\u00adooo \u2060 gge\u0301gg",
    "!poker hand woooo ggegg",
    "!poker duel woooo ggegg",
]


async def test_it_reads_what_people_really_type(club):
    for typed in TYPED:
        assert (await club.alice.says(typed)).headline == VERDICT, typed


@pytest.mark.parametrize(
    ("typed", "start"),
    [
        ("élève upper", "**ELEVE** wins"),
        ("daily rules", "**DAILY** wins"),
        ("rules vs daily", "**DAILY** wins"),
        ("poker hello", "**HELLO** wins"),
        ("hello hello", "Tie: **HELLO** and **HELLO**"),
        ("least world steal stale", "Tie: **LEAST**, **STEAL** and **STALE** hold"),
        ("drama drama drama", "Tie: **DRAMA** was played 3 times."),
        (
            "cat",
            "**CAT** has 3 letters, and a word needs 5. Add 2 letters and try again.\n-# `!poker",
        ),
        ("cat hello", "**CAT** has 3 letters, and a word needs 5. Add 2 letters"),
        ("hello banana", "**BANANA** has 6 letters, and a word needs 5. Drop 1 letter"),
        ("maße hello", "**maße** has “ß” in it. Use five letters from A to Z."),
        ("don’t hello", "**don’t** has an apostrophe in it."),
        ("h3llo world", "**H3LLO** has “3” in it."),
        ("аpple hello", "Letter 1 of **аpple** is the Cyrillic “а”, though it looks like A."),
        ("<@1234> hello", "That's a mention"),
        ("hlep", "I don't know **HLEP**. Did you mean `!poker help`?"),
        ("leaderbord", "I don't know **LEADERBORD**. Did you mean `!poker top`?"),
        ("help rulez", "I don't know **RULEZ**. Did you mean `!poker rules`?"),
        ("apple " * 11, "That's 11 words, and I take up to 10."),
        ("x" * 1990, "That's too long for me."),
    ],
)
async def test_each_kind_of_message_gets_its_answer(club, typed, start):
    assert (await club.alice.says(f"!poker {typed}")).text.startswith(start)


async def test_a_slip_that_could_be_a_word_gets_both_answers(club):
    reply = await club.alice.says("!poker hnad upper")
    assert reply.headline.startswith("**HNAD** has 4 letters")
    assert reply.text.endswith("Did you mean `!poker hand`?")


async def test_several_words_are_ranked_with_ties_shared(club):
    reply = await club.alice.says("!poker happy apple mamma appel")
    assert reply.headline == "**MAMMA** wins: a full house beats a pair."
    places = [line.split(" ·")[0] for line in reply.text.splitlines()[1:]]
    assert places == ["1st MAMMA", "2nd APPLE", "2nd APPEL", "4th HAPPY"]


async def test_one_word_is_ranked_among_real_words_and_odds_sets_it_against_all_strings(club):
    reply = await club.alice.says("!poker upper")
    assert reply.headline == "**UPPER** has a pair of Ps with E, R and U."
    assert "It ranks 1st among 6,891 real words." in (await club.alice.says("!poker mamma")).text
    assert "It would rank 6,892nd among" in (await club.alice.says("!poker hand uwxyz")).text
    assert "beats 99.999992% of" in (await club.alice.says("!poker odds aaaaa")).text
    assert "beats 0% of" in (await club.alice.slashes("odds", hands="uwxyz")).text


async def test_a_slur_is_judged_but_never_printed(club):
    won = await club.alice.says(f"!poker {SLUR} world")
    assert won.headline == "**N••••** wins: a pair beats high card."
    for typed in ("{0}", "{0} {0}", "{0} mamma hello", "{0}s hello", "help {0}", "x-{0} hello"):
        reply = await club.alice.says("!poker " + typed.format(SLUR))
        assert SLUR not in re.sub(r"\W", "", reply.text).lower()


async def test_typed_text_never_pings_formats_or_links(club):
    assert "@everyone" not in (await club.alice.says("!poker @everyone hello")).text.lower()
    assert r"**A\*\*B\_C**" in (await club.alice.says("!poker a**b_c hello")).text
    assert (
        r"HTTPS\:\/\/A\.EXAMPLE" in (await club.alice.says("!poker https://a.example hello")).text
    )
    assert [post["allowed_mentions"] for post in club.posts] == [{"parse": []}] * 3


async def test_one_word_says_whether_it_can_be_played_and_links_to_its_meaning(club):
    for word, verdict in (("tondo", "can't be played"), ("Dónut", "can be played")):
        reply = await club.alice.says(f"!poker hand {word}")
        assert verdict in reply.text
    ((link,),) = [row.children for row in reply.message.components]
    assert (link.label, link.url) == ("Look it up", "https://en.wiktionary.org/wiki/donut")
    slur = await club.alice.says("!poker hand " + decode("cvxrl", "rot13"))
    assert (slur.text[:9], slur.buttons) == ("**P••••**", {})


@pytest.mark.parametrize(
    "typed", ["||apple|| ||happy||", "||apple happy||", "apple ||happy||", "||apple||||happy||"]
)
async def test_words_in_spoiler_marks_get_a_hidden_verdict_and_stay_off_the_board(club, typed):
    hidden = (await club.alice.says(f"!poker {typed}")).text
    assert await club.alice.reads("words") == []
    assert hidden == f"||{(await club.alice.says('!poker apple happy')).text}||"
    assert await club.alice.reads("words") == ["1st **APPLE** · has beaten 1 word"]


@pytest.mark.parametrize(
    "typed",
    [
        "||apple||",
        "hand ||apple||",
        "||apple|| ||happ||",
        "||apples||",
        "daily ||apple||",
        "solo ||apple pie||",
        "who wins with ||apple|| or happy?",
    ],
)
async def test_nothing_of_a_hidden_word_shows_in_any_answer(club, typed):
    reply = await club.alice.says(f"!poker {typed}")
    assert "||" in reply.text
    assert not re.sub(r"(?s)\|\|.+?\|\||-#", "", reply.text).strip()
    assert reply.message.components == []


async def test_a_slash_command_hides_them_too(club):
    reply = await club.alice.slashes("judge", first="||apple||", second="happy")
    assert reply.text.startswith("||**APPLE** wins")


async def test_a_win_is_written_with_no_time_passing_and_a_burst_within_100_ms(game):
    await game.alice.says("!poker apple happy")
    await game.wait()
    assert "APPLE" in await game.dump()
    await game.bob.actor.send(game.channel, "!poker mamma upper")
    await game.wait()
    assert "MAMMA" not in await game.dump()
    await game.wait(milliseconds=100)
    assert "MAMMA" in await game.dump()
