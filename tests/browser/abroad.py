"""Visitors who read German, or the made-up language, and what their pages must not have."""

from functools import cache

from games.site.languages import catalogs
from tests.support import pseudo

# Hidden text counts too. Code does not, nor what says that it is in another language.
_ALL_TEXT = """() => {
    const exempt = "script, style, noscript, code, pre, kbd, [translate=no], body [lang]";
    const named = ["aria-label", "aria-description", "aria-valuetext", "alt", "title", "label",
        "placeholder", "data-label", "data-warning", "data-confirm"];
    const texts = [];
    const look = (node) => {
        if (node.nodeType === Node.TEXT_NODE) texts.push(node.data);
        if (node.nodeType !== Node.ELEMENT_NODE || node.matches(exempt)) return;
        texts.push(...named.map((name) => node.getAttribute(name)));
        if (node.matches("meta[name=description], meta[property$=title], [property$=description]"))
            texts.push(node.content);
        for (const side of ["::before", "::after"]) {
            const quoted = getComputedStyle(node, side).content.replace(/url\\(.*?\\)/g, "");
            texts.push(...(quoted.match(/".*?"/g) ?? []));
        }
        if (!node.matches("textarea")) (node.content ?? node).childNodes?.forEach(look);
    };
    look(document.documentElement);
    return texts.filter(Boolean);
}"""
# Text that leaves the screen or its own control, or a word that is cut in two.
_BROKEN = """() => {
    const broken = [];
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const scrolls = (box) => box && box !== document.body
        && (/auto|scroll/.test(getComputedStyle(box).overflowX) && !box.matches("dialog")
            && box.scrollWidth > box.clientWidth || scrolls(box.parentElement));
    while (walker.nextNode()) {
        const text = walker.currentNode, box = text.parentElement, style = getComputedStyle(box);
        const unseen = ".visually-hidden, .skip-link, .card, option, textarea, code, pre";
        if (!box.checkVisibility({ visibilityProperty: true }) || box.closest(unseen)) continue;
        if (scrolls(box) || style.textOverflow === "ellipsis") continue;
        const control = box.closest("button, .button, summary, th, td")?.getBoundingClientRect();
        const right = Math.min(innerWidth, control?.right ?? innerWidth) + 1;
        const left = Math.max(0, control?.left ?? 0) - 1;
        for (const word of text.data.matchAll(/\\p{L}{2,}/gu)) {
            const range = new Range();
            range.setStart(text, word.index);
            range.setEnd(text, word.index + word[0].length);
            const pieces = [...range.getClientRects()].filter(({ width }) => width);
            const isOut = pieces.some((piece) => piece.left < left || piece.right > right);
            // A styled first letter, or a clamped line, makes several pieces on one line.
            const isCut = pieces.some(({ top }) => top > pieces[0].top + 2)
                && !box.closest(".share-url");
            if (isOut || isCut) broken.push(word[0]);
        }
    }
    return broken;
}"""


class InGerman:
    code = "de"

    def __init__(self, server, device):
        self.server, self._device = server, device

    def open(self, *size, **options):
        return self._device(*size, locale=self.code, **options)

    def say(self, english):
        """The label of something to press."""
        return _german()[english]

    def check(self, page, allowed=()):
        assert not page.evaluate(_BROKEN), page.url
        width = page.evaluate("document.documentElement.scrollWidth")
        assert width <= page.viewport_size["width"], page.url


class InPseudo(InGerman):
    code = pseudo.CODE

    def say(self, english):
        return pseudo.in_greek(english)

    def check(self, page, allowed=()):
        texts = page.evaluate(_ALL_TEXT)
        assert not [text for text in texts if pseudo.latin_words(text) - set(allowed)], page.url


@cache
def _german():
    entries = catalogs.entries("de", catalogs.parts_of("de"))
    return {entry.id: entry.string for entry in entries if not entry.context}
