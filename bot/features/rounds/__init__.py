"""Duels, tables and solo rounds: one rack, a clock each, and one word each."""
