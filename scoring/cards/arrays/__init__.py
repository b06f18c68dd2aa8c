"""Equity over NumPy arrays. Nothing imports this package until an equity is wanted.

A card is `13 * suit + rank`, counted from 0, and a set of cards has that bit set for each. A
strength is a hand's place among all 7,462, from 1 for the worst. 0 is no hand.
"""
