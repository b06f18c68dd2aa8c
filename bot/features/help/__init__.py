"""Learning the game: the first screen, the rules, help on a command, and the greeting."""
