"""Putting chosen cards on a real table, by editing its snapshot as an operator could."""

import json
import sqlite3
from contextlib import closing

from rules.play.record import STATE


def execute(server, statement, *values):
    """SQL with ? for its values, on either database."""
    if url := server.env["DATABASE_URL"]:
        import psycopg

        database, statement = psycopg.connect(url), statement.replace("?", "%s")
    else:
        database = sqlite3.connect(server.data / "db.sqlite3", timeout=20)
    with closing(database):
        cursor = database.execute(statement, values)
        rows = cursor.fetchall() if cursor.description else []
        database.commit()
    return rows


def rig(server, code, game):
    """The table takes `game`'s state. Pages see it when they are reloaded."""
    snapshot = STATE.dump_json(game.state).decode()
    execute(server, "UPDATE tables_table SET snapshot = ? WHERE code = ?", snapshot, code)


def snapshot_of(server, code):
    return json.loads(
        execute(server, "SELECT snapshot FROM tables_table WHERE code = ?", code)[0][0]
    )
