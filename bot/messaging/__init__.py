"""Requests and replies, commands and their arguments, markup, and the stored outbox."""
