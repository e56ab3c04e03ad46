"""Reaching into a running server's database."""

import sqlite3
from contextlib import closing, contextmanager

from rules.stored.games import write_state

BY_CODE = "SELECT id FROM tables_table WHERE code = ?"


@contextmanager
def _cursor(server, statement):
    """SQL has ? for its values, on either database."""
    if url := server.env["DATABASE_URL"]:
        import psycopg

        database, statement = psycopg.connect(url), statement.replace("?", "%s")
    else:
        database = sqlite3.connect(server.data / "db.sqlite3", timeout=20)
    with closing(database):
        yield database.cursor(), statement
        database.commit()


def execute(server, statement, *values):
    with _cursor(server, statement) as (cursor, sql):
        cursor.execute(sql, values)
        return cursor.fetchall() if cursor.description else []


def execute_many(server, statement, rows):
    with _cursor(server, statement) as (cursor, sql):
        cursor.executemany(sql, rows)


def rig(server, code, game):
    """The table takes `game`'s state. Pages see it when they are reloaded."""
    snapshot = write_state(game.state)
    execute(server, "UPDATE tables_table SET snapshot = ? WHERE code = ?", snapshot, code)
    # The random deal that it replaces is not there to be played back.
    execute(server, f"DELETE FROM tables_change WHERE table_id IN ({BY_CODE})", code)


def rig_seed(server, code, seed):
    """For a table that hasn't started."""
    execute(server, "UPDATE tables_table SET seed = ? WHERE code = ?", str(seed), code)
