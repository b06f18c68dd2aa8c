"""`wordpoker chat`: the real bot in a pretend server, through simcord."""
