"""A page at a table in a given position, and a record of what it shows."""

from tests.browser.helpers import sit_at
from tests.support.positions import position
from tests.support.rigging import rig

DOWN = [["R7 B7 G7", "R9 B9 G9"]]
_MORE = """players: 3-6
deck:
  actions:
    - {name: Reverse, count: 4, points: 15, does: reverse}
    - {name: Draw Two, count: 4, points: 20, does: draw 2}
    - {name: Skip Everyone, count: 2, points: 30, does: skip_all}
lay_down: by_group
groups: {extra: [set of 3, run of 4]}
last_turn: yes
"""
# Between them they have every rule that shows on a table. No buying goes with several piles.
WITH_BUYING = _MORE + "buying: {per_round: 3}\ndiscards: {saves: 2}\n"
WITH_PILES = _MORE + "discards: {piles: each, saves: 2}\nadvance: {order: random}\n"
WATCH = """selector => {
    const seen = [];
    const look = () => seen.push(...[...document.querySelectorAll(selector)].map(
        (part) => part.textContent));
    new MutationObserver(look).observe(document.body, { subtree: true, childList: true });
    return seen;
}"""


def sit(server, page, hands, groups=(), rules="{}", bots=0, **where):
    """Ann, at `page`, is to move. The last seats are the bots'."""
    people = ["Ann", "Ben", "Cy", "Di"][: len(hands) - bots]
    table = server.api.table(server.api.save(rules)["code"], people, bots)
    rig(server, table.code, position(hands, groups, rules, **where))
    sit_at(page, server, table, 0)
    return table


def watch(page, selector):
    """Gives a function that tells each text which those parts have shown since."""
    seen = page.evaluate_handle(WATCH, selector)
    return lambda: set(seen.json_value())


def group(page, seat, index):
    return page.locator(f'[data-key="group {seat} {index}"]')


def named(page, name):
    return page.get_by_role("button", name=name, exact=True)
