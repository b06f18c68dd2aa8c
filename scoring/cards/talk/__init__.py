"""Telling cards from the talk around them, since "a", "at", "as" and "2" spell cards too."""
