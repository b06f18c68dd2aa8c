"""The run: six racks against rising targets, with jokers that change what a word is worth."""
