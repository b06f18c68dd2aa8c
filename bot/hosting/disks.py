"""What a platform's environment says about its disk."""

from collections.abc import Mapping
from pathlib import Path

_WIPED = "The SQLite file is on a disk that {} wipes, so the boards and open games will be lost. {}"


def default_database(environment: Mapping[str, str]) -> Path:
    return Path(environment.get("RAILWAY_VOLUME_MOUNT_PATH", "data"), "wordpoker.db")


def disk_warning(file: Path, environment: Mapping[str, str]) -> str | None:
    """Return what will become of an SQLite file here, and the fix, if it is not safe."""
    file = file.resolve()
    if any(name.startswith("RAILWAY_") for name in environment):
        volume = environment.get("RAILWAY_VOLUME_MOUNT_PATH")
        if volume and file.is_relative_to(Path(volume).resolve()):
            return None
        fix = "Unset DATABASE_URL, so that it goes on the volume." if volume else "Attach a volume."
        return _WIPED.format("Railway", f"{fix} Or set DATABASE_URL to a PostgreSQL database.")
    if "DYNO" in environment and "DOKKU_APP_TYPE" not in environment:
        fix = "Add PostgreSQL, which sets DATABASE_URL: heroku addons:create heroku-postgresql"
        return _WIPED.format("Heroku", fix)
    platforms = {"RENDER": "Render", "FLY_APP_NAME": "Fly.io", "DOKKU_APP_TYPE": "Dokku"}
    for name, platform in platforms.items():
        if name in environment and not any(folder.is_mount() for folder in file.parents[:-1]):
            fix = "Point DATABASE_URL at a file on a mounted disk, or at a PostgreSQL database."
            return _WIPED.format(platform, fix)
    return None
