"""Two small games, written as a contributor would. Only `install` names them outside a folder."""

from bot.app import features


def install(monkeypatch):
    toys = ["tests.toys.patience", "tests.toys.together"]
    monkeypatch.setattr(features, "FEATURES", [*toys, *features.FEATURES])
