"""The English words that cast doubt on the part of a phase which could be read."""

import re

from rules.cards.faces import COLORS_AND_SUITS
from rules.variant.reading.grammar.english.grammar import group, head
from rules.variant.reading.grammar.english.words import LEXICON
from rules.variant.reading.grammar.salvage import Salvage

SALVAGE = Salvage(
    lexicon=LEXICON,
    head=head,
    group=group,
    either="or",
    cards="cards",
    of_each="of each",
    loosens=re.compile(
        r"\b(?:or|either|except|unless|instead|may|can|steps?|gaps?|missing|skipping|multiples?"
        r"|primes?|wrap\w*|around|apart|every|by \d|fibonacci|like|such|example|eg|ex"
        r"|different (?:number|value)s?|not (?:in|all|of|con\w+))\b"
    ),
    mixes=re.compile(rf"\b(?:alternat\w+|half|evens?|odds?|{'|'.join(COLORS_AND_SUITS)})\b"),
    hides_the_size=re.compile(
        r"^(?:of )?(?:set|run|group|pair)s\b|^of (?:each|every|wild|skip)|\b(?:set|run)s? of \d"
    ),
    one=re.compile(r"\bone\b"),
    card_counts=(
        re.compile(r"(?:any )?(?:(?P<times>\d+) (?:x )?)?(?:[a-z]+ )*?(?P<size>\d+) card\b"),
        re.compile(r"(?:any )?(?P<size>\d+) (?:[a-z]+ ){0,3}(?:cards|numbers|primes|multiples)\b"),
        re.compile(r"(?:any )?(?:(?P<times>\d+) )?(?:[a-z]+ ){1,4}of (?P<size>\d+)\b"),
    ),
    not_numbered=re.compile(r"\b(?:wild|joker|skip)s?\b"),
)
