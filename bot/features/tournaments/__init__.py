"""Tournaments: up to 500 people, several racks, one clock.

They are not matches. The engine reads every seat for every move, and a word here reads one row.
"""
