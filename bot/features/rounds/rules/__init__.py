"""A round and its variants, as immutable values."""
