"""The games, as rules over plain values: no Discord, database or clock."""
