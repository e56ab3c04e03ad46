import pytest

from rules import effort
from rules.groups.search import Budget


def test_a_search_is_cut_short_only_inside_until():
    with effort.until(lambda: True), pytest.raises(effort.CutShort):
        Budget().spend()
    budget = Budget(2)
    with effort.until(lambda: False):
        budget.spend()
    budget.spend()
    assert budget.steps == 0
