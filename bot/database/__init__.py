"""Engines, migrations and backups. Tables and queries live with whatever owns them.

A query is a plain function that takes a connection. `Database.read` and `Database.write` run one
as a transaction, on a worker thread.
"""
