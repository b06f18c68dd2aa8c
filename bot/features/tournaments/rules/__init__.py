"""A tournament and its players, as immutable values."""
