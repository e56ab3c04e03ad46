"""What a person does on a page."""

import io

import zxingcpp
from axe_playwright_python.sync_playwright import Axe
from PIL import Image
from playwright.sync_api import expect

from tests.support.client import sensible_move
from tests.support.server import wait_for

WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
CHOICES = "dialog[open] .dialog-body button"
MARKUP = "<b>&amp;\"'🎉</b>"


def press(page, name, **options):
    page.get_by_role("button", name=name, **{"exact": True, **options}).click()


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).first.click()


def scan(image):
    """What a phone's camera reads from an image, or from whatever has a `screenshot`."""

    def look():
        data = image if isinstance(image, bytes) else image.screenshot()
        return zxingcpp.read_barcode(Image.open(io.BytesIO(data)))

    return wait_for(look, 10).text  # The image may still be loading, or the page settling.


def check_accessible(page):
    results = Axe().run(page, options={"runOnly": WCAG, "resultTypes": ["violations"]})
    assert results.violations_count == 0, f"{page.url}\n{results.generate_report()}"
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"], (
        page.url
    )


def code_of(page):
    return page.url.split("/")[4]


def open_private_link(page, url, key):
    page.goto(f"{url}#key={key}", wait_until="commit")
    reloaded = "() => performance.getEntriesByType('navigation')[0]?.type === 'reload'"
    page.wait_for_function(reloaded)
    page.wait_for_load_state()
    assert page.url == url


def sit_at(page, server, table, seat):
    open_private_link(page, f"{server.site_url}/t/{table.code}/", table.keys[seat])
    page.wait_for_selector("#table[data-version]")
    return page


def view_of(page):
    """The page's view from the API, once the page shows that same version."""
    view = page.evaluate(
        "code => fetch(`/api/v1/tables/${code}/`).then(r => r.json())", code_of(page)
    )
    expect(page.locator("#table")).to_have_attribute("data-version", str(view["version"]))
    return view


def hand_of(page):
    return page.locator("#hand .card").evaluate_all("cards => cards.map(c => c.dataset.card)")


def held(page, card):
    return page.locator(f'#hand [data-card="{card}"]').first


def taps_for(view, move):
    """What to tap to make `move`, as selectors and names. CHOICES may not be offered."""
    card = (f'#hand [data-card="{move.get("card")}"]', "")
    match move["type"]:
        case "draw":
            piles = {"pile": "#pile", "saved": "#saved"}
            discards = f'#piles [data-pile="{move.get("pile", 0)}"]'
            return [(piles.get(move["from"], discards), ""), (CHOICES, "Take the")]
        case "lay_extra":
            return [("button", "New group"), (CHOICES, ""), ("button", "Lay these down")]
        case "save":
            return [card, ("#actions button", "Save"), (CHOICES, "Save it anyway")]
        case "buy" | "pass":
            return [("#offer .answers button", move["type"].title())]
        case "lay":
            return [("button", "Lay down"), ("button", "Lay these down")]
        case "hit":
            group = (f'[data-key="group {move["seat"]} {move["group"]}"].lit', "")
            end = {"low": "Before", "high": "After"}.get(move.get("end"), "Add")
            return [card, group, (CHOICES, end)]
        case "swap":
            group = (f'[data-key="group {move["seat"]} {move["group"]}"].lit', "")
            meanings = view["seats"][move["seat"]]["groups"][move["group"]]["meanings"]
            return [card, group, (CHOICES, f"stands for {meanings[move['index']]}")]
        case "discard":
            where = f"Pile {move['pile'] + 1}" if "pile" in move else ""
            choice = view["seats"][move["target"]]["name"] if "target" in move else where
            return [card, ("#actions [data-key=discard].primary", ""), (CHOICES, choice)]
        case "choose_phase":
            return [("button", "Choose your phase"), (CHOICES, f"Phase {move['phase']}: ")]
        case "next_round":
            return [("button", "Ready for the next round")]


def tap_move(page, view, move, use=lambda target: target.tap()):
    """Makes `move` on the screen. `use` taps, or works the keyboard."""
    for selector, name in taps_for(view, move):
        if selector != CHOICES or page.locator(CHOICES).count():
            use(page.locator(selector, has_text=name).filter(visible=True).first)
    expect(page.locator("#table")).not_to_have_attribute("data-version", str(view["version"]))


def play_to_the_end(pages, variant, **how):
    """Gives every move that was made."""
    moves = []
    while True:
        for page in pages:
            while (view := view_of(page))["legal"]:
                moves.append(sensible_move(variant, view))
                tap_move(page, view, moves[-1], **how)
        if view["status"] == "finished":
            return moves


def weight(page, endings=("",)):
    """The bytes of the page and what it loaded, before any compression."""
    entries = page.evaluate("performance.getEntries().map(e => [e.name, e.decodedBodySize ?? 0])")
    return sum(size for name, size in dict(entries).items() if name.endswith(endings))
