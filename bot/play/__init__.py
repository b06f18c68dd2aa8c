"""The one runtime under every game: moves, clocks, outages, lobbies, word entry and messages.

A feature subclasses `game.Game`, describes it in a `game_type.GameType`, and plays it through
`runtime.Runtime`. Nothing here knows any particular game.
"""
