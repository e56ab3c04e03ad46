"""What several parts of the word list are made of."""

from functools import partial

from rules.variant.reading.grammar.german.spelling import RUNS, SETS, forms_of
from rules.variant.reading.grammar.german.tokens import numbers_in
from rules.variant.reading.grammar.phrases import from_its_numbers

PIECES = {
    "n": r"\d{1,3} | ein~",
    "one": "ein~ | 1",
    "the": "der | die | das | den | dem | des",
    "run": forms_of(RUNS),
    "set": forms_of(SETS),
    "group": "<run> | <set> | gruppen? | kombination~",
    "color": "farbe | kartenfarbe | couleur",
    "value": (
        "zahl~ | wert~ | werts | zahlenwert~ | zahlenwerts | kartenwert~ | kartenwerts"
        " | ziffern? | nummern? | rang~ | rangs | augenzahl~"
    ),
    "same": (
        "[ein und] (derselben? | dieselben? | denselben | demselben | desselben)"
        " | gleich~ | selb~ | identisch~"
    ),
    "different": "verschieden~ | unterschiedlich~",
    "at-most": "höchstens | maximal | bis zu | nicht mehr als | nur",
    "at-least": "mindestens | wenigstens | minimal | nicht weniger als",
    "no-matter": "[ist | sind] [dabei] (egal | beliebig | unwichtig) | spielt keine rolle"
    " | spielen keine rolle",
    "ends": r"(?= $ | , | ; | \. | \+ | & | \) | und | plus | sowie | mit | ohne)",
}
its_number = partial(from_its_numbers, numbers_in)
