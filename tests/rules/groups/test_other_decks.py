"""Groups go by a deck's card table, and never by how a card is spelled."""

import pytest

from rules import IllegalMove
from rules.cards.faces import COLORS, numbered
from rules.cards.table import CardTable, Faces, card_table
from rules.groups.canonical import read_canonical
from rules.groups.goals import Goal, GroupRules
from rules.groups.groups import orderings, read_groups, with_hit
from rules.groups.lay_down import check_lay_down
from rules.groups.shapes import Need
from rules.groups.slots import Layout
from rules.groups.solver import solver
from rules.groups.spacing import Spacing
from rules.messages import say

# Spelled rank first, with wild 2s, and a card that has an effect.
FACES = [
    numbered(COLORS[color], number)._replace(id=f"{number}{suit}", is_wild=number == 2)
    for number in range(2, 9)
    for color, suit in ("RH", "BS")
]
STOP = FACES[-1]._replace(id="X1", name=say("Stop"), number=0, color="", effect="skip")
RULES = GroupRules(Layout(CardTable([*FACES, STOP]), wraps=False), Spacing(), True, 1, None)


def test_the_solver_gives_back_the_very_wild_cards():
    goal = Goal(read_canonical("color_run 3 + set 2"))
    found = solver(goal, RULES).sparing_wilds(["X1", "4H", "2S", "6H", "8S", "2H"])
    assert found == (("4H", "2S", "6H"), ("2H", "8S"))
    assert len(check_lay_down(goal, found, RULES)) == 2
    assert not solver(goal, RULES).can_lay(["X1", "4H", "2S", "6H", "8S"])


def test_a_wild_number_lies_anywhere_and_a_card_with_an_effect_nowhere():
    assert orderings(Need("run", 3), ["2H", "3S", "4H"], RULES) == [("3S", "4H", "2H")]
    (run,) = read_groups(Need("run", 3), ["5H", "6S", "7S"], RULES)
    assert with_hit(run, "2S", "high", RULES).slots[-1].number == 8
    with pytest.raises(IllegalMove, match="A Stop can't be part of a group"):
        with_hit(run, "X1", "high", RULES)


def test_a_table_has_a_row_for_each_card_in_the_order_of_a_sorted_hand():
    table = card_table(Faces("RO", range(4, 6)))
    assert list(table.rows) == ["R4", "O4", "R5", "O5", "W", "S"]
    assert table.naturals == ("R4", "R5", "O4", "O5")
    assert table.to_data()["rows"][1] == {
        "id": "O4", "name": "orange 4", "label": "4", "number": 4, "color": "O",
        "wild": False, "effect": None,
    }  # fmt: skip
