"""All that finding a setting knows of English."""

from rules.words.finding.english.cues import CUES
from rules.words.finding.english.spelling import words_in
from rules.words.finding.english.words import FORMS, PADDING, SAME, SMALL
from rules.words.finding.terms import Vocabulary

VOCABULARY = Vocabulary(words_in, "english", PADDING, SMALL, FORMS, SAME, CUES)
