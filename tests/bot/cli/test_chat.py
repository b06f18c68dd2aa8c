from tests.terminal import wordpoker


def test_piped_lines_are_a_conversation_that_touches_no_real_data(tmp_path):
    lines = b"!poker\n:as bob\n:press rules\n/poker hand word:upper\n@bot apple happy\n"
    done = wordpoker("chat", stdin=lines, cwd=tmp_path, DATABASE_URL="sqlite:///real.db")
    assert (done.returncode, done.stderr) == (0, "")
    assert "(only bob sees this)\nAny five letters make a hand" in done.stdout
    assert "UPPER has a pair of Ps" in done.stdout
    assert "APPLE wins" in done.stdout
    assert list(tmp_path.iterdir()) == []


def test_a_line_that_cannot_be_carried_out_says_so():
    done = wordpoker("chat", ":press Nothing", "!poker upper")
    assert (done.returncode, done.stderr) == (1, "alice sees no button called 'Nothing'.\n")
    assert "UPPER" in done.stdout
