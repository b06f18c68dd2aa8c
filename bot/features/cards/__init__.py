"""Commands for real playing cards. They need no server or database, so they run in a terminal."""
