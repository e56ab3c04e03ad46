from typing import Any

from django.db import migrations, models

MAKE = {
    "sqlite": [
        "CREATE VIRTUAL TABLE browse_row USING "
        "fts5(terms, tokenize = 'porter ascii', detail = none, columnsize = 0)"
    ],
    "postgresql": [
        # English stems, as on SQLite, and no stop words: a name may be made of nothing else.
        "CREATE TEXT SEARCH DICTIONARY browse (TEMPLATE = snowball, Language = english)",
        "CREATE TEXT SEARCH CONFIGURATION browse (COPY = english)",
        "ALTER TEXT SEARCH CONFIGURATION browse ALTER MAPPING REPLACE english_stem WITH browse",
        "CREATE TABLE browse_row (rowid bigint PRIMARY KEY, terms text NOT NULL, vector tsvector "
        "GENERATED ALWAYS AS (strip(to_tsvector('browse', terms))) STORED)",
        "ALTER TABLE browse_row ALTER vector SET STORAGE MAIN",
        "CREATE INDEX browse_row_vector ON browse_row USING gin (vector) WITH (fastupdate = off)",
    ],
}
DROP = {
    "sqlite": ["DROP TABLE browse_row"],
    "postgresql": [
        "DROP TABLE browse_row",
        "DROP TEXT SEARCH CONFIGURATION browse",
        "DROP TEXT SEARCH DICTIONARY browse",
    ],
}


def running(statements: dict[str, list[str]]) -> Any:
    def run(apps: Any, schema_editor: Any) -> None:
        for statement in statements[schema_editor.connection.vendor]:
            schema_editor.execute(statement)

    return run


class Migration(migrations.Migration):
    dependencies = [("browse", "0001_initial")]

    operations = [
        migrations.SeparateDatabaseAndState(
            database_operations=[migrations.RunPython(running(MAKE), running(DROP))],
            state_operations=[
                migrations.CreateModel(
                    name="Row",
                    fields=[
                        (
                            "place",
                            models.BigIntegerField(
                                db_column="rowid", primary_key=True, serialize=False
                            ),
                        ),
                        ("terms", models.TextField()),
                    ],
                )
            ],
        )
    ]
