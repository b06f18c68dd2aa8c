import asyncio
import os
import shutil
import subprocess
import sys

import pytest

from tests.stub.process import ROOT
from tests.stub.rest import cloudflare_limit, respond
from tests.stub.server import CHANNEL

STEPS = ("Send", "Nonce", "Reply", "Attach", "React", "Edit", "Delete")


def verdicts(said):
    return {line[4:].partition(":")[0]: line[:3].strip() for line in said.splitlines()[:-1]}


async def test_doctor_finds_all_well_and_changes_nothing(stub, hosted, tmp_path):
    status, said = await hosted.run("doctor")
    checks = ("Settings", "Words", "Database", "Token", "Intent", "Installs", "Add App")
    checks += ("Review", "Verification")
    assert (status, verdicts(said)) == (0, dict.fromkeys(checks, "ok"))
    assert said.splitlines()[-1].startswith("Add the bot to a server: https://")
    assert list(tmp_path.iterdir()) == []
    assert {method for method, *_ in stub.rest.requests} == {"GET"}


@pytest.mark.exhaustive
async def test_doctor_names_every_fix(stub, bots):
    stub.flags = 0
    too_little = {"scopes": ["applications.commands"], "permissions": str(1 << 10 | 1 << 11)}
    stub.installs = {"0": {"oauth2_install_params": too_little}}
    status, said = await bots.run("doctor", DATABASE_URL="postgres://me:hunter2@127.0.0.1:1/x")
    assert status == 1
    assert "FIX Database: The database cannot be used" in said
    assert "FIX Intent: The Message Content intent is off" in said
    assert "FIX Installs: /poker needs User Install." in said
    assert (
        "Guild Install the scope bot, Add Reactions, Attach Files, Read Message History, Send Mess"
        in said
    )
    assert "hunter2" not in said
    assert "FIX Token: Discord rejected" in (await bots.run("doctor", DISCORD_TOKEN="x"))[1]
    stub.rest.refusals["GET", "/users/@me"] = [cloudflare_limit(3600)]
    assert "rate-limiting logins (429) for 3,600 s" in (await bots.run("doctor"))[1]


@pytest.mark.exhaustive
async def test_a_channel_is_tried_and_left_clean(stub, bots):
    status, said = await bots.run(
        "doctor", "--channel", f"https://discord.com/channels/1/{CHANNEL}"
    )
    assert (status, [verdicts(said)[step] for step in STEPS]) == (0, ["ok"] * 7)
    assert stub.rest.attempts == {CHANNEL: 4}
    assert stub.posts == {}


@pytest.mark.exhaustive
async def test_each_assumption_that_fails_is_reported_and_the_rest_are_tried(stub, bots):
    stub.rest.drops_repeats = False
    stub.rest.refusals["PATCH", ""] = [respond({"message": "Missing Access", "code": 50001}, 403)]
    status, said = await bots.run("doctor", "--channel", str(CHANNEL))
    assert (status, [step for step in STEPS if verdicts(said)[step] == "FIX"]) == (
        1,
        ["Nonce", "Edit"],
    )
    assert stub.posts == {}


@pytest.mark.exhaustive
@pytest.mark.parametrize(("code", "fix"), [(403, "View Channel and Send"), (404, "Check the id")])
async def test_a_channel_that_takes_no_message_ends_the_trial(stub, bots, code, fix):
    stub.rest.refusals["POST", "/messages"] = [respond({"message": "No"}, code)]
    status, said = await bots.run("doctor", "--channel", "7")
    assert (status, verdicts(said)["Send"], "Nonce" in said) == (1, "FIX", False)
    assert fix in said


@pytest.mark.exhaustive
async def test_doctor_says_when_the_review_or_verification_is_near(stub, bots):
    stub.members = 3_800
    status, said = await bots.run("doctor")
    assert (status, verdicts(said)["Review"], verdicts(said)["Verification"]) == (0, "due", "ok")
    assert "7,600 members" in said
    assert "Missing: a Privacy Policy URL in the portal. See" in said
    stub.flags, stub.servers = 1 << 18, list(range(1, 76))  # The intent has been granted.
    status, said = await bots.run("doctor", TERMS_URL="https://example.org/terms")
    assert (status, verdicts(said)["Review"], verdicts(said)["Verification"]) == (0, "ok", "due")
    assert "again each year" in said
    assert "a team that owns the app, SUPPORT_URL, PRIVACY_URL. See" in said


@pytest.mark.exhaustive
async def test_a_bad_word_file_is_named_without_a_traceback(tmp_path):
    for package in ("bot", "scoring"):
        shutil.copytree(ROOT / package, tmp_path / package)
    (tmp_path / "scoring/words/data/en/everyday.txt").write_text("SUSHI\nCAT\n")
    environment = {"PATH": os.environ["PATH"], "LEADERBOARDS": "off"}
    for command in (["doctor"], ["judge", "apple"], ["chat", "!poker"]):
        arguments = [sys.executable, "-m", "bot", *command]
        ran = await asyncio.to_thread(
            subprocess.run, arguments, cwd=tmp_path, env=environment, capture_output=True, text=True
        )
        said = ran.stdout + ran.stderr
        assert (ran.returncode, "Traceback" in said) == (1, False), said
        assert "everyday.txt, line 2: 'CAT' has 3 letters" in said
