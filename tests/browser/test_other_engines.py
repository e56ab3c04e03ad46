"""The whole loop in the engines of Safari and Firefox."""

from contextlib import ExitStack

import pytest
from selenium.webdriver import Keys

from rules import load
from tests.browser import engines
from tests.browser.helpers import CHOICES, code_of, scan, taps_for
from tests.browser.person import Person
from tests.support.client import sensible_move
from tests.support.rigging import rig_seed

pytestmark = [pytest.mark.browser, pytest.mark.slow, pytest.mark.timeout(600)]


@pytest.fixture(params=[engines.webkit, engines.firefox])
def people(request, own_server, tmp_path_factory):
    with engines.proxy_to(own_server.port) as proxy, ExitStack() as browsers:
        both = []
        for width, height in ((1280, 800), (500, 800)):
            driver = browsers.enter_context(request.param(proxy, tmp_path_factory.mktemp("home")))
            driver.set_window_size(width, height)
            driver.get(own_server.site_url)
            assert driver.execute_script("return isSecureContext") is False
            driver.execute_script("localStorage.pace = JSON.stringify('instant')")
            both.append(Person(driver))
        yield both
        assert [person.errors for person in both] == ["", ""]


def test_write_share_play_and_keep_score(own_server, people):
    ann, ben = people
    sheet = write_rules(ann)
    ben.driver.get(sheet)
    ben.sees(".phase-text", "2 sets of 3")
    ben.sees(".differences", "Wilds cost 50 points.")
    variant = load(own_server.api.ok("GET", f"rulesets/{code_of(ben)}/")["rules"])
    assert (variant.name, len(variant.phases)) == ("Friday night", 1)

    sit_down(ann, ben)
    rig_seed(own_server, code_of(ann), 59)  # Both lay down and hit, and one is skipped.
    ann.press("Start the game")
    ben.sees("#hand .card")
    widths = "return [...document.querySelectorAll('.table-bar svg')].map(e => e.clientWidth)"
    assert ben.driver.execute_script(widths) == [24] * 3
    winner = play_to_the_end(people, variant)
    for person in people:
        person.sees(".winner", f"{winner} won")

    ann.driver.get(sheet)
    keep_score(ann, ben)
    assert "Traceback" not in own_server.log


def scanned(person, selector):
    person.sees(selector)
    return scan(person)


def write_rules(ann):
    ann.press("Create house rules")
    ann.fill("What are your rules called?", "Friday night")
    ann.press("Clear the list")
    ann.type(f"run of 13{Keys.ENTER}")
    ann.sees(".phase-row", "needs 13 cards")
    ann.fill("Phase 1", "2 sets of 3")
    ann.fill("Wilds cost", "50")
    ann.press("Save and share")
    assert scanned(ann, ".saved .qr img") == ann.url
    return ann.url


def sit_down(ann, ben):
    ann.press("Play")
    ann.fill("Your name", "Ann")
    ann.press("Open the table")
    ben.driver.get(scanned(ann, "#invite .qr img"))
    ben.fill("Your name", "Ben")
    ben.press("Sit down")
    ann.sees(".roster", "Ben")


def play_to_the_end(people, variant):
    """Gives the winner's name."""
    while True:
        for person in people:
            while (view := person.fetch(f"/api/v1/tables/{code_of(person)}/"))["legal"]:
                shown = f'[data-version="{view["version"]}"]'
                person.sees(f"#table{shown}")
                for selector, name in taps_for(view, sensible_move(variant, view)):
                    if selector != CHOICES or person.find(CHOICES):
                        person.tap(selector, name)
                person.sees(f"#table:not({shown})")
        if view["status"] == "finished":
            return view["seats"][view["winners"][0]]["name"]


def keep_score(ann, ben):
    ann.press("Keep score")
    ann.fill("Player 1", "Ann")
    ann.fill("Player 2", "Ben")
    ann.press("Start the scorepad")
    ben.driver.get(scanned(ann, "#invite .qr img"))
    ann.press("Enter round 1")
    ann.press("Ben went out")
    ann.sees("[aria-pressed=true]", "Ben went out")
    ann.fill("Ann's points", "65")
    ann.press("Save round")
    ben.sees(".total", "65")
    ben.sees(".winner", "Ben won!")
