import json
import os
import re
import shutil
import signal
import sys
import tomllib
from importlib import metadata
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from bot.database.transactions import open_database
from bot.hosting.settings import Settings
from tests.stub.process import LAUNCHER, ROOT

PRODUCTION = os.environ.get("TEST_PRODUCTION_VENV")


def test_the_pins_are_exactly_what_pyproject_needs():
    lines = (ROOT / "requirements.txt").read_text().splitlines()
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    wanted = list(
        map(Requirement, project["dependencies"] + project["optional-dependencies"]["postgres"])
    )
    production = {
        "python_version": "3.11",
        "python_full_version": "3.11.0",
        "sys_platform": "linux",
    }
    pins = {
        pin.name: str(pin.specifier).removeprefix("==")
        for pin in (Requirement(line) for line in lines if not line.startswith("#"))
        if not pin.marker or pin.marker.evaluate(production)
    }
    needed = set()
    for requirement in wanted:
        name = canonicalize_name(requirement.name)
        assert pins[name] in requirement.specifier, requirement
        needed.add(name)
        environments = [production | {"extra": extra} for extra in ("", *requirement.extras)]
        for further in map(Requirement, metadata.requires(name) or ()):
            applies = not further.marker or any(map(further.marker.evaluate, environments))
            if applies and further not in wanted:
                wanted.append(further)
    assert needed == set(pins)


def test_every_way_to_deploy_runs_the_same_command_on_the_same_python():
    python = (ROOT / ".python-version").read_text().strip()
    dockerfile = (ROOT / "Dockerfile").read_text()
    assert (ROOT / "Procfile").read_text() == "worker: python -m bot\n"
    assert "startCommand: python -m bot\n" in (ROOT / "render.yaml").read_text()
    assert dockerfile.startswith(f"FROM python:{python}-slim")
    assert dockerfile.endswith('USER poker\nCMD ["python", "-m", "bot"]\n')
    assert list(json.loads((ROOT / "app.json").read_text())["formation"]) == ["worker"]


@pytest.mark.exhaustive
@pytest.mark.skipif(not PRODUCTION, reason="TEST_PRODUCTION_VENV is not set")
async def test_the_procfile_runs_with_only_the_requirements_installed(stub, bots, tmp_path):
    for package in ("bot", "scoring"):
        shutil.copytree(ROOT / package, tmp_path / package)
    shutil.copy(ROOT / "Procfile", tmp_path)
    honcho = await bots.launch(
        program=(sys.executable, "-m", "honcho", "start", "--port", "0"),
        PATH=f"{PRODUCTION}/bin{os.pathsep}{os.defpath}",
        PYTHONPATH=str(LAUNCHER),
    )
    try:
        await honcho.logs("Connected as")
        assert (await stub.say(1, "!poker woooo ggegg")).text.startswith("**GGEGG** wins")
        assert "Lettres" in (await stub.say(1, "!poker daily fr")).text.title()
    finally:
        # As a platform would. honcho itself can hang if it is signalled while it prints.
        os.killpg(int(re.search(r"pid=(\d+)", honcho.log)[1]), signal.SIGTERM)
    await honcho.status()
    assert "Stopped" in honcho.log


@pytest.mark.exhaustive
@pytest.mark.skipif(not PRODUCTION, reason="TEST_PRODUCTION_VENV is not set")
async def test_each_command_in_the_hosting_guide_runs_with_only_the_requirements(bots, tmp_path):
    for package in ("bot", "scoring"):
        shutil.copytree(ROOT / package, tmp_path / package)
    guide = (ROOT / "docs/hosting.md").read_text("utf-8")
    assert not re.search(r"(?m)(^|`)wordpoker [a-z-]", guide)
    commands = list(dict.fromkeys(re.findall(r"python -m bot [^`#'\n]*[^`#'\s]", guide)))
    assert {each.split()[3] for each in commands} == {
        *("--version", "doctor", "status", "backup", "restore")
    }
    production = {"PATH": f"{PRODUCTION}/bin{os.pathsep}{os.defpath}", "PYTHONPATH": str(LAUNCHER)}
    async with open_database(tmp_path / "data/wordpoker.db"):
        pass
    for command in commands:
        if command.startswith("python -m bot backup"):
            (tmp_path / "saved.db").unlink(missing_ok=True)
        script = command.replace(" ID", " 7")
        status, said = await bots.run(
            program=("bash", "-o", "pipefail", "-c", script), **production
        )
        assert status == 0, (command, said)


@pytest.mark.parametrize(
    ("environment", "fault"),
    [
        ({}, None),
        ({"RAILWAY_TOKEN": "a developer's own"}, None),
        ({"DYNO": "worker.1"}, "heroku addons:create"),
        ({"DYNO": "worker.1", "DATABASE_URL": "postgres://u:p@db.example:5432/x"}, None),
        ({"DYNO": "worker.1", "LEADERBOARDS": "off"}, None),
        ({"RAILWAY_PROJECT_ID": "1"}, "attach a volume"),
        ({"RAILWAY_VOLUME_MOUNT_PATH": "/v"}, None),
        (
            {"RAILWAY_VOLUME_MOUNT_PATH": "/v", "DATABASE_URL": "sqlite:///x.db"},
            "unset DATABASE_URL",
        ),
        ({"FLY_APP_NAME": "x", "DATABASE_URL": "sqlite:////no-such/x.db"}, "Fly.io wipes"),
    ],
)
def test_a_disk_that_will_be_wiped_is_known(environment, fault):
    given = Settings.parse(environment).disk_fault
    assert fault in given if fault else given is None


@pytest.mark.exhaustive
@pytest.mark.parametrize("platform", ["DYNO", "RENDER", "RAILWAY_PROJECT_ID", "FLY_APP_NAME"])
async def test_the_bot_refuses_to_start_on_such_a_disk_and_doctor_agrees(stub, bots, platform):
    settings = {platform: "x", "DATABASE_URL": "sqlite:////no-such/wordpoker.db"}
    status, said = await bots.run(**settings)
    assert (status, stub.rest.requests) == (1, [])
    assert all(fix in said for fix in ("DATABASE_URL", "volume", "LEADERBOARDS=off"))
    assert f"FIX Database: {said}" in (await bots.run("doctor", **settings))[1]


@pytest.mark.exhaustive
async def test_on_such_a_disk_a_backup_can_be_made_and_the_bot_can_run_without_storage(
    stub, bots, tmp_path
):
    async with open_database(tmp_path / "data/wordpoker.db"):
        assert (await bots.run("backup", "saved.db", DYNO="run.1"))[0] == 0
    await bots.start(DYNO="worker.1", LEADERBOARDS="off")
    assert "GGEGG" in (await stub.say(1, "!poker woooo ggegg")).text


def test_a_railway_volume_holds_the_default_database():
    assert Settings.parse({"RAILWAY_VOLUME_MOUNT_PATH": "/v"}).database == Path("/v/wordpoker.db")
