"""Detecting hosting platforms that would wipe an SQLite file."""

from collections.abc import Mapping
from pathlib import Path

_WIPED = (
    "The SQLite file is on a disk that {platform} wipes, so every game and board would be lost. "
    "Set DATABASE_URL to a PostgreSQL database{how}. {volume} "
    "Or set LEADERBOARDS=off, to store nothing."
)
_ATTACH = "Or attach a volume, and point DATABASE_URL at a file on it."
# Not every RAILWAY_ name: Railway's command line reads RAILWAY_TOKEN on a developer's own machine.
_ON_RAILWAY = tuple(
    f"RAILWAY_{subject}"
    for subject in ("PROJECT_", "ENVIRONMENT", "SERVICE_", "REPLICA_", "DEPLOYMENT_ID", "VOLUME_")
)
_PLATFORMS = {"RENDER": "Render", "FLY_APP_NAME": "Fly.io", "DOKKU_APP_TYPE": "Dokku"}


def default_database(environment: Mapping[str, str]) -> Path:
    return Path(environment.get("RAILWAY_VOLUME_MOUNT_PATH", "data"), "wordpoker.db")


def disk_fault(file: Path, environment: Mapping[str, str]) -> str | None:
    """Return why an SQLite file would not last here, and the fixes, or None if it is safe."""
    file = file.resolve()
    if any(name.startswith(_ON_RAILWAY) for name in environment):
        volume = environment.get("RAILWAY_VOLUME_MOUNT_PATH")
        if volume and file.is_relative_to(Path(volume).resolve()):
            return None
        fix = "Or unset DATABASE_URL, to use the volume." if volume else "Or attach a volume."
        return _WIPED.format(platform="Railway", how="", volume=fix)
    if "DYNO" in environment and "DOKKU_APP_TYPE" not in environment:
        how = " (heroku addons:create heroku-postgresql does that)"
        return _WIPED.format(platform="Heroku", how=how, volume="Heroku has no volumes.")
    for name, platform in _PLATFORMS.items():
        if name in environment and not any(folder.is_mount() for folder in file.parents[:-1]):
            return _WIPED.format(platform=platform, how="", volume=_ATTACH)
    return None
