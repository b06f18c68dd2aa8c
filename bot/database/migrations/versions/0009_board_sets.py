"""The column that says which reset of a server's boards a row belongs to is `board_set_id`."""

from alembic import op

revision = "0009"
down_revision = "0008"

_WITH_A_LEDGER = ("matches", "tournaments", "servers", "erasures")
_BOARDS = (
    *("rivalries", "awards", "months", "players", "holdem_players", "weeks"),
    *("entries", "tallies", "word_wins", "word_scores"),
)


def upgrade() -> None:
    for table in _WITH_A_LEDGER:
        op.alter_column(table, "ledger", new_column_name="board_set_id")
    for table in _BOARDS:
        op.alter_column(table, "server_id", new_column_name="board_set_id")
    op.drop_index("servers_by_ledger", "servers")
    op.create_index("servers_by_board_set", "servers", ["board_set_id"])
