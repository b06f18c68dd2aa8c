import re

from bot.render import verdicts


async def test_an_unexpected_error_is_logged_under_the_code_that_the_apology_quotes(
    club, monkeypatch, caplog
):
    monkeypatch.setattr(verdicts, "judgement", lambda hands: 1 / 0)
    reply = await club.alice.says("!poker woooo ggegg")
    code = re.fullmatch(r"Sorry.*`(\w+)`\.", reply.text)[1]
    assert f"reference {code}" in caplog.text
    assert "ZeroDivisionError" in caplog.text
