"""Word hands: spelling, scoring, verdicts and the words that may be played."""
