"""What is kept of a name that starts like another, when it is cut short."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.tables.marks import marks


@pytest.mark.parametrize(
    "expected",
    [
        {"Christopher A": "A", "Christopher B": "B", "Christophine": "ine", "Chrome": ""},
        {"Christopher Johnson": "Joh", "christopher Jackson": "Jac"},
        {"Maximilian": "ian", "Maximilian (2)": "(2)"},
        {"Chris A": "is A", "Chris B": "is B", "Jonas A": "as A", "Jonas B": "as B"},
    ],
)
def test_a_mark_is_where_names_part_ways(expected):
    assert marks(tuple(expected)) == tuple(expected.values())


@given(st.lists(st.text("ab -", min_size=1, max_size=9), max_size=10, unique=True))
def test_no_two_marks_are_alike(names):
    found = [mark for mark in marks(tuple(names)) if mark]
    assert len(set(found)) == len(found)
