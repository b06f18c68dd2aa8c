"""Word Hold'em: secret tiles, a shared board, and no-limit betting."""
