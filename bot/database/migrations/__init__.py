"""Alembic's migrations. Add a numbered file under `versions`; never edit a released one."""
