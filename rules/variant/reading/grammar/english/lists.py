"""The English words of a pasted list."""

from rules.cards.faces import SUIT_KEYS
from rules.variant.reading.grammar.english.spelling import NUMBER_WORDS, RANK_WORDS, SET_NAMES
from rules.variant.reading.grammar.language import ListWords

_NOUNS = (
    "set", "run", "card", "color", "colour", "group", "book", "straight", "flush", "sequence",
    "kind", "even", "odd", "full", "same", "number", "suit", "meld", *SET_NAMES,
)  # fmt: skip
_GROUPS = {f"{noun}s": noun for noun in ("set", "run", "book", "group", "sequence", "straight")}
_HEADINGS = {
    "number": r"#|no\.?|nr\.?|num(?:ber)?|order|id"
    r"|(?:phase|round|level|hand|deal|contract) ?(?:#|no\.?|number)",
    "name": r"(?:phase |nick ?)?names?|title|called",
    "max_wilds": r"(?:max(?:imum|\.)?|most)[ _]wilds?|wilds? (?:allowed|limit)",
    "min_wilds": r"(?:min(?:imum|\.)?|fewest)[ _]wilds?|wilds? (?:needed|required)",
    "max_colors": r"(?:max(?:imum|\.)?|most)[ _]colou?rs",
    "different_colors": r"different[ _]colou?rs",
    "lay_down": r"lay[ _]down|how it goes down",
    "judged": r"judged(?: by the table)?",
    "hand_size": r"hand[ _]size|(?:cards )?dealt?",
    "part": r"(?:group|part|meld|set|run|requirement) ?[1-6ab]|(?:first|second|third)(?: \w+)?"
    rf"|{'|'.join(_GROUPS)}",
    "piece": r"count|how many|qty|quantity|kind|type|size|length",
    "needs": r"phases?|rounds?|levels?|needs?|requirements?|description|goal|objective"
    r"|contracts?|(?:required )?melds?(?: required| needed)?",
}

LIST_WORDS = ListWords(
    numbers=NUMBER_WORDS,
    nouns=[word for noun in _NOUNS for word in (noun, f"{noun}s")],
    # "7 haerts" is meant for a phase, but "Club rules" is a title.
    counted=[*SUIT_KEYS, *(f"{word}s" for word in RANK_WORDS)],
    exact_nouns=(),
    links={"of", "a", "an", "and", "or", "in", "all", "with", "x"},
    of=["of"],
    steps="phase|level|round|hand|deal|contract",
    game=r"\bphase[ -]?(?:10|ten)\b|\b(?:\d+|ten) (?:\w+ )?phases\b",
    edition="set|book|group|series",
    title="name|title",
    cards="cards",
    joiner="and",
    headings=_HEADINGS,
    groups=_GROUPS,
    remarks="notes?|conditions?|restrictions?|(?:special )?rules?|twists?",
    ticks="true|false|yes|no|x|n/a|and",
)
