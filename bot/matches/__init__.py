"""What every game between people shares: seats, locked moves, clocks, results and ratings.

It knows no game. A game is a value that keeps to `game.Game`, and features play it through
`engine.Engine`.
"""
