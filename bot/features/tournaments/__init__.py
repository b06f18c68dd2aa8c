"""Tournaments: up to 500 people, several racks, and one clock."""
