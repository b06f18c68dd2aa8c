"""The commands of the card table. They need no server or database, so the terminal has them too."""
