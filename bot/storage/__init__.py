"""Tables, queries and migrations.

A query is a plain function that takes a connection. `Database.read` and `Database.write` run one
as a transaction, without blocking the event loop.
"""
