"""How a module declares a table of the club's."""

from typing import NamedTuple

OWNER = "BIGINT NOT NULL REFERENCES players ON DELETE CASCADE"
"""The type of a column that names a player, so that the row goes with the account. Give it an index."""


class Table(NamedTuple):
    name: str
    columns: str
    """With the constraints, among them a primary key.

    The types are BIGINT, BOOLEAN, TEXT, BYTEA and DOUBLE PRECISION. Text sorts by code point. No column
    numbers itself: take an id from `database.new_id`.
    """
    indexes: tuple[str, ...] = ()
    """Whole CREATE INDEX statements."""
