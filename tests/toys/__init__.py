"""Two small games, written as a contributor would. Only `install` names them outside a folder."""

from bot.app import features


def install(monkeypatch):
    toys = ["tests.toys.patience", "tests.toys.together"]
    # `/poker` holds only 25 commands, so the real cards make room.
    others = [each for each in features.FEATURES if each != "bot.features.cards"]
    monkeypatch.setattr(features, "FEATURES", [*toys, *others])
