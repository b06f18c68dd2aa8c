"""Near misses and stray arguments. The right answers are model-labelled."""

import pytest

CASES = [
    ("judge mount night", "**NIGHT** wins", "I took `judge` as the command"),
    ("judge mount", "**JUDGE** wins", "I judged those as words"),
    ("mount night judge", "**JUDGE** wins"),
    ("stats alice", "**STATS** wins", "`!poker stats [@someone]`. Type @"),
    ("daily rules", "**DAILY** wins", "`!poker daily [yesterday|remind]`"),
    ("duel with @bob", "**alice** challenges @bob to a duel."),
    ("challenge @bob", "**alice** challenges @bob to a duel."),
    ("duel @bob to a game of low-ball please", "**alice** challenges", "Lowball"),
    ("duel @bob you coward", "**alice** challenges", "I took **YOU COWARD** as talk"),
    ("duel @bob lowbal", "I don't know **LOWBAL** here. Choose `lowball`, `key` or `wild`."),
    ("duel lowball key", "It's **LOWBALL** or **KEY**, not both."),
    ("duel anyone?", "**alice** offers a duel to the first taker."),
    ("duel bob", "I can't tell who **BOB** is."),
    ("duel apple happy", "**APPLE** wins"),
    ("duel apple hapy", "**HAPY** has 4 letters"),
    *((typed, "To start a duel, mention") for typed in ("duel me please", "@bob", "vs @bob")),
    *(
        (typed, "To start a duel, mention")
        for typed in ("play @bob", "fight @bob", "duel me you coward")
    ),
    *((typed, "The **Rematch** button") for typed in ("rematch", "rematch @bob", "remach")),
    *((typed, "Press **Withdraw**") for typed in ("cancel", "withdraw", "cancel duel", "i quit")),
    *((typed, "Press **Play**") for typed in ("join", "accept", "help join")),
    *((typed, "**TestBot** reads") for typed in ("how to play", "How do I play?", "help me")),
    ("how does the daily work", "`!poker daily [yesterday|remind]`"),
    ("help lowball", "`!poker duel"),
    ("help duel table", "`!poker duel", "I took **TABLE** as talk"),
    ("where are the rules", "I don't know", "Did you mean `!poker rules`?"),
    ("start a game", "I don't know", "Did you mean `!poker solo`?"),
    ("start", "**START** has a pair", "Did you mean `!poker solo`?"),
    ("week", "I don't know **WEEK**. Did you mean `!poker top week`?"),
    ("lowball", "I don't know **LOWBALL**. Did you mean `!poker duel lowball`?"),
    ("dule @bob", "I don't know **DULE**. Did you mean `!poker duel @someone`?"),
    ("lowball @bob", "I don't know", "Did you mean `!poker duel @someone lowball`?"),
    ("which is better apple or least", "I don't know", "Did you mean `!poker apple least`?"),
    ("apple good", "**GOOD** has 4 letters"),
    ("play daily", "**Daily rack #63**"),
    ("play duel @bob", "**alice** challenges @bob to a duel."),
    ("table for four", "**alice** opens a table for up to 4."),
    ("is apple better than happy", "I don't know", "Did you mean `!poker apple happy`?"),
    *((typed, "I don't know", "`!poker help`") for typed in ("hi", "good bot")),
    ("woooo ggeg", "**GGEG** has 4 letters"),
    ("cat dog", "**CAT** has 3 letters"),
    ("table 12", "A table seats ten, not 12.", "tournament"),
    ("table 1", "A table needs at least two."),
    ("table 3 4", "It's **3** or **4**, not both."),
    ("table @bob", "A table takes whoever presses Play"),
    ("table tonight", "I don't know **TONIGHT** here."),
    ("solo easy hard", "It's **EASY** or **HARD**, not both."),
    ("solo private", "Only a slash command can be kept private. Use `/poker solo private:True`."),
    ("daily tomorrow", "I don't know **TOMORROW** here. `!poker daily` is today's rack"),
    ("daily please", "**Daily rack #63**"),
    ("rules of poker", "**The hands**, best first:"),
    ("rules holdem", "`!poker holdem [hands]"),
    ("holdem rules", "`!poker holdem [hands]"),
    ("rules for duel", "`!poker duel [@someone]"),
    ("help rules", "`!poker rules [game]`"),
    ("help more", "**More**\n- `judge`"),
    ("odds banana", "**BANANA** isn't a card."),
    ("deal holdem 7", "It's **HOLDEM** or **7**, not both."),
    ("deal 5 7", "It's **5** or **7**, not both."),
    ("cut @bob @carol who pays", "**", "I took **WHO PAYS** as talk"),
    ("stats @bob @carol", "I show one player at a time."),
    ("settings reset @bob", "A reset is for the whole server"),
    ("settings boards on boards off", "It's **BOARDS ON** or **BOARDS OFF**, not both."),
    ("settings boards off, and timezone Paris", "**Settings saved**", "Boards: off"),
    ("preferences pings", "Add `on` or `off`."),
    *((typed, "You can export or erase only your own") for typed in ("forget @bob", "export @bob")),
    ("forget bob", "I don't know **BOB** here."),
    ("forget me please", "This is private"),
]


@pytest.mark.parametrize("case", CASES, ids=[case[0] for case in CASES])
async def test_what_is_typed_is_understood_or_refused_by_name(club, case):
    def tagged(text):
        return text.replace("@bob", club.bob.mention).replace("@carol", club.carol.mention)

    typed, start, *rest = map(tagged, case)
    reply = await club.alice.says(f"!poker {typed}")
    assert reply.text.startswith(start)
    assert all(each in reply.text for each in rest)
    assert ("a word needs" in reply.text) == (" letters" in start)
