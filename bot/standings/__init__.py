"""What a finished game counts for: ratings, records and season points, and voiding them.

Nothing here knows any particular game. A game chooses from `counts_for`.
"""
