"""A game of Word Hold'em, from its lobby to its last hand, as immutable values."""
