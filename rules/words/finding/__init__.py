"""Finds the setting for a rule that is described in anyone's words."""

from collections.abc import Callable
from functools import cache, partial

from rules.language import ENGLISH, Language
from rules.memory import remembered
from rules.variant.loading import preset
from rules.variant.schema import Variant
from rules.variant.sections.topics import ON_THE_SHEET
from rules.variant.settings import Setting
from rules.words.finding import english, german
from rules.words.finding.index import FINDABLE, Index, Match

VOCABULARIES = {"en": english.VOCABULARY, "de": german.VOCABULARY}
_LEAST_BY_PLACE = (0, 0.25, 0.25, 0.5, 0.5)  # As a share of the best score.
MOST_FOUND = len(_LEAST_BY_PLACE)
LONGEST = 400  # Characters. The rest of a text is ignored.
# These referee nothing, or have no answer to switch to.
_NEVER_OFFERED = {"name", "notes", "phases"} | {
    path for path, setting in FINDABLE.items() if setting.terms.topic == ON_THE_SHEET
}


def index(language: Language = ENGLISH) -> Index:
    """Built when first asked for. A language with no vocabulary gets the English one."""
    return _index(language if language.code in VOCABULARIES else ENGLISH)


@cache
def _index(language: Language) -> Index:
    return Index(VOCABULARIES[language.code], language)


def _matches(text: str, language: Language, *, mend: bool) -> list[Match]:
    """In the reader's language, unless more of the text is English."""
    own, fallback = index(language), index()
    is_english = own is fallback or fallback.strangeness(text) < own.strangeness(text)
    return (fallback if is_english else own).matches(text, mend=mend)


def find(text: str, language: Language = ENGLISH) -> list[Setting]:
    """Best first, and none where too little of the text is about any."""
    likely = [*filter(_is_likely, _matches(text[:LONGEST], language, mend=True))]
    return [
        FINDABLE[match.path]
        for match, least in zip(likely, _LEAST_BY_PLACE, strict=False)
        if match.score >= least * likely[0].score
    ]


def offer_for(
    note: str, variant: Variant, base: Variant, language: Language = ENGLISH
) -> Setting | None:
    """The setting that would referee a note, in a `variant` that extends `base`.

    No one asked, so there is none in case of doubt, or once it has been changed. One that has no
    effect gives way to what would give it one, if the note is about that too.
    """
    meant = _notes_in(language)(note[:LONGEST])
    usual = (base, preset("classic"))
    if not meant or any(each.of(variant) != each.of(other) for each in meant for other in usual):
        return None
    unmet = meant[0].why_idle(variant)
    path = unmet.turns_on if unmet else meant[0].path
    return next((each for each in meant if each.path == path and not each.why_idle(variant)), None)


@cache
def _notes_in(language: Language) -> Callable[[str], tuple[Setting, ...]]:
    """Were the language an argument, its whole catalog would be weighed with what is remembered."""
    return remembered(partial(_meant_by, language))


def _meant_by(language: Language, note: str) -> tuple[Setting, ...]:
    """The best match if it is sure, and any other that is nearly as good."""
    matches = _matches(note, language, mend=False)
    if not matches or not _is_sure(matches[0]):
        return ()
    close = (match for match in matches if match.score >= matches[0].score * 0.7)
    return tuple(FINDABLE[match.path] for match in close if _is_sure(match))


def _is_likely(match: Match) -> bool:
    is_about_the_game = match.foreign <= (0.4 if match.cued else 0.2)
    return match.cued > 1 or match.share > 0.5 or (is_about_the_game and match.share >= 0.25)


def _is_sure(match: Match) -> bool:
    """The shorter its cue, the less of the text may be about something else."""
    share, foreign = (0.5, 0.25) if match.cued > 2 else (0.6, 0.15)
    is_plain = match.share >= share and match.foreign <= foreign
    return match.cued > 0 and is_plain and match.path not in _NEVER_OFFERED
