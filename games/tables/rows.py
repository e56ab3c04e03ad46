"""The queries of a move. Having the ORM build each afresh cost more than all the rest."""

from copy import copy
from functools import cached_property
from typing import Any, Generic, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections, models
from django.db.models.base import ModelState

Row = TypeVar("Row", bound=models.Model)


class Rows(Generic[Row]):
    """The model's fields still do all converting. No signal is sent."""

    def __init__(self, model: type[Row]) -> None:
        self._model, self._table = model, model._meta.db_table
        self._fields = {field.attname: field for field in model._meta.concrete_fields}

    def where(self, column: str, value: str | int, *, lock: bool = False) -> list[Row]:
        database = connections[DEFAULT_DB_ALIAS]
        locking = " FOR UPDATE" * (lock and database.features.has_select_for_update)
        with database.cursor() as cursor:
            cursor.execute(f'{self._select} WHERE "{column}" = %s{locking}', [value])
            found = [list(row) for row in cursor.fetchall()]
        for row in found:
            for place, convert, expression in self._converters:
                row[place] = convert(row[place], expression, database)
        return [self._instance(row) for row in found]

    def values(self, row: Row) -> dict[str, Any]:
        """As they are now, to see later what has `changed`."""
        held = vars(row)
        return {n: copy(v) if isinstance(v := held[n], list | dict) else v for n in self._fields}

    def changed(self, row: Row, before: dict[str, Any]) -> dict[str, Any]:
        held = vars(row)
        return {name: held[name] for name in self._fields if held[name] != before[name]}

    def update(self, values: dict[str, Any], **where: int) -> bool:
        """False if there is no such row."""
        setting = ", ".join([f'"{name}" = %s' for name in values])
        condition = " AND ".join([f'"{name}" = %s' for name in where])
        sql = f"UPDATE {self._table} SET {setting} WHERE {condition}"
        return self._write(sql, values, *where.values()) == 1

    def insert(self, values: dict[str, Any]) -> None:
        """No field's default is used."""
        columns, places = '", "'.join(values), ", ".join(["%s"] * len(values))
        self._write(f'INSERT INTO {self._table} ("{columns}") VALUES ({places})', values)

    def _instance(self, values: list[Any]) -> Row:
        """Made as unpickling makes one, since no field needs a default."""
        row = self._model.__new__(self._model)
        row._state = ModelState()
        row._state.db, row._state.adding = DEFAULT_DB_ALIAS, False
        vars(row).update(zip(self._fields, values, strict=True))
        return row

    def _write(self, sql: str, values: dict[str, Any], *more: int) -> int:
        database = connections[DEFAULT_DB_ALIAS]
        stored = [self._fields[name].get_db_prep_save(v, database) for name, v in values.items()]
        with database.cursor() as cursor:
            cursor.execute(sql, [*stored, *more])
            return int(cursor.rowcount)

    @cached_property
    def _select(self) -> str:
        columns = '", "'.join(self._fields)
        return f'SELECT "{columns}" FROM {self._table}'

    @cached_property
    def _converters(self) -> list[tuple[int, Any, Any]]:
        database = connections[DEFAULT_DB_ALIAS]
        columns = [field.get_col(self._table) for field in self._fields.values()]
        return [
            (place, convert, column)
            for place, column in enumerate(columns)
            for convert in database.ops.get_db_converters(column)
            + column.get_db_converters(database)
        ]
