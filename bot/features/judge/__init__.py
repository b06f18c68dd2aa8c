"""`!poker woooo ggegg`: which word wins and why, and the board of words."""
