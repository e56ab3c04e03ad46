import re

from games.site.languages.catalogs import language

GERMAN = language("de")
auf_deutsch = GERMAN.text
_ENGLISH = re.compile(r"\b(the|is|are|of|and|or|you|your|this|that|should|must|cards?)\b|n't", re.I)


def english_in(text):
    """Telltale words, outside what is quoted."""
    return [found[0] for found in _ENGLISH.finditer(re.sub(r"„.*?“|'[\w-]+'", "", text))]
