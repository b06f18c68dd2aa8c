"""An index of the seats that counted on a board other than the rounds'."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    named = sa.text("rated_on IS NOT NULL")
    columns = ["player_id", "rated_in", "rated_on"]
    op.create_index("seats_by_board", "seats", columns, sqlite_where=named, postgresql_where=named)
