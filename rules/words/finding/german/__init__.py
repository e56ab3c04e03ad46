"""All that finding a setting knows of German."""

from rules.words.finding.german.cues import CUES
from rules.words.finding.german.spelling import words_in
from rules.words.finding.german.words import FORMS, PADDING, SAME, SMALL
from rules.words.finding.terms import Vocabulary

VOCABULARY = Vocabulary(words_in, "german", PADDING, SMALL, FORMS, SAME, CUES)
