"""Run by Alembic, inside the transaction that `bot.database.migrating` has opened."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], transactional_ddl=True)
context.run_migrations()
