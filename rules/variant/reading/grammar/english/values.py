"""The English words of a setting's value. The format's keywords are English already."""

from rules.cards.faces import RANK_LETTERS
from rules.variant.reading.grammar.english.spelling import NUMBER_WORDS, RANK_WORDS
from rules.variant.reading.grammar.language import ValueWords

VALUE_WORDS = ValueWords(
    numbers=NUMBER_WORDS,
    ranks=RANK_WORDS | {letter.lower(): number for number, letter in RANK_LETTERS.items()},
    to="to|through|thru",
    joiners="and|or",
    face_cards="(?:face|court|picture)[ _-]cards?|faces|pictures|jqk",
    minutes="min(?:ute)?s?",
    keywords={},
)
