"""`!poker top` and `!poker stats`."""
