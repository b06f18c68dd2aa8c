"""The daily's calendar, its puzzles, and attempts at them."""
