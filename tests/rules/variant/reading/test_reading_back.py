"""Whatever a page, a printout or a file says of a phase reads back as that phase."""

from contextlib import suppress
from itertools import product

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from rules import Unreadable, dump, preset, validate
from rules.cards.faces import COLOR_KEYS, SUIT_KEYS
from rules.dialects import Dialect
from rules.groups.canonical import canonical, need_of
from rules.groups.needs import need_name
from rules.groups.qualities import Qualities
from rules.groups.shapes import KINDS
from rules.language import ENGLISH
from rules.messages import in_dialect
from rules.variant import limits
from rules.variant.reader import read_one_phase
from rules.variant.reading.lists import read_list
from rules.variant.reading.phase_text import read_phase
from rules.variant.schema import Phase
from rules.variant.sections.phase import LAYING_DOWN
from rules.words.differences import described
from tests.support.german import GERMAN

in_each_language = pytest.mark.parametrize("language", [ENGLISH, GERMAN], ids=["en", "de"])

QUALITIES = {
    "parity": st.sampled_from(["even", "odd"]),
    "step": st.just(2),
    "pairs": st.just(True),
    "min_number": st.sampled_from([1, 2, 7, 11, 12]),
    "max_number": st.sampled_from([1, 2, 7, 12, 13, 20]),
    "color": st.sampled_from([*COLOR_KEYS, *SUIT_KEYS]),
    "colors": st.integers(1, 4),
    "max_colors": st.integers(1, 4),
    "different_colors": st.just(True),
    "min_wilds": st.integers(1, 2),
    "max_wilds": st.integers(0, 3),
}
KEYS = {
    "name": st.sampled_from(["Lucky", "Gran’s No. 7", "Big Red", "Act 2: the wall"]),
    "hand_size": st.integers(3, 20),
    "max_wilds": st.integers(0, 4),
    "min_wilds": st.integers(1, 2),
    "max_colors": st.integers(1, 4),
    "different_colors": st.just(True),
    "lay_down": st.sampled_from(list(LAYING_DOWN)),
    "judged": st.sampled_from(
        ["Sing.", "Red, blue; 2 sets of 3 (or not)", "1. Stand 2. Sit + wave"]
    ),
}


@st.composite
def groups(draw, longest):
    """Qualities are tried one at a time, and kept if they fit."""
    kind, size = draw(st.sampled_from(KINDS)), draw(st.integers(2, longest))
    asked = Qualities()
    for name in draw(st.lists(st.sampled_from(list(QUALITIES)), max_size=5)):
        with suppress(Unreadable):
            more = asked._replace(**{name: draw(QUALITIES[name])})
            need_of(kind, size, more)
            asked = more
    return need_of(kind, size, asked)


@st.composite
def phases(draw):
    counts = draw(st.lists(st.integers(1, 2), min_size=1, max_size=3))
    longest = limits.PHASE_CARDS // sum(counts)
    needs = sum(((draw(groups(longest)),) * count for count in counts), ())
    keys = draw(st.fixed_dictionaries({}, optional=KEYS))
    assume(keys.get("min_wilds", 0) <= keys.get("max_wilds", 9))
    return Phase.model_construct(needs=needs, **keys)


def meant(phase):
    """A lone group's most Wilds may be its own, or the phase's, or both."""
    first, *others = phase.needs
    if others or phase.max_wilds not in {None, first.qualities.max_wilds}:
        return phase.model_dump()
    need = first._replace(qualities=first.qualities._replace(max_wilds=None))
    return phase.changed(needs=(need,), max_wilds=first.qualities.max_wilds).model_dump()


@in_each_language
@settings(max_examples=300)
@given(phases())
def test_every_printed_form_reads_back(language, phase):
    wording = language.text(phase.wording)
    printed = f"{phase.name}: {wording}" if phase.name else wording
    assert meant(read_one_phase(printed)) == meant(phase)
    assert meant(read_one_phase(language.text(described(phase)))) == meant(phase)
    assert read_phase(canonical(phase.needs)) == (phase.needs, {})
    for need in phase.needs:
        found = read_one_phase(language.text(need_name(need)))
        assert meant(found) == meant(Phase.model_construct(needs=(need,)))


DIALECTS = [Dialect(True, *switches) for switches in product((False, True), repeat=3)]


def played(phase, dialect):
    """Where runs are in suit, a run is a color run, whichever it is called."""
    in_suit = {"run": "color_run"} if dialect.runs_in_suit else {}
    needs = tuple(need._replace(kind=in_suit.get(need.kind, need.kind)) for need in phase.needs)
    return meant(phase.changed(needs=needs))


@in_each_language
@settings(max_examples=40)
@given(phases())
def test_every_dialect_reads_back(language, phase):
    nameless = phase.changed(name=None)
    alone = [(need_name(need), Phase.model_construct(needs=(need,))) for need in phase.needs]
    for words, said in [(phase.wording, nameless), (described(phase), phase), *alone]:
        for dialect in DIALECTS:
            found = read_one_phase(language.text(in_dialect(dialect, words)))
            assert played(found, dialect) == played(said, dialect)


@in_each_language
@settings(max_examples=100)
@given(st.lists(phases(), min_size=1, max_size=3), st.booleans(), st.booleans())
def test_a_printed_list_reads_back(language, listed, is_numbered, has_suits):
    worded = [(p.name, language.text(in_dialect(Dialect(has_suits), p.wording))) for p in listed]
    lines = [f"{name}: {wording}" if name else wording for name, wording in worded]
    text = "\n".join(f"{n}. {line}" if is_numbered else line for n, line in enumerate(lines, 1))
    found = read_list(text).as_data()
    assert [meant(read_one_phase(phase)) for phase in found] == list(map(meant, listed))


@settings(max_examples=60)
@given(st.lists(phases(), min_size=1, max_size=3))
def test_a_file_holds_exactly_the_same_phases(listed):
    variant = preset("classic").changed(phases=tuple(listed))
    assert validate(dump(variant)).draft.to_data()["phases"] == variant.to_data()["phases"]


@in_each_language
def test_the_longest_printed_phase_reads_back(language):
    needs = tuple(
        need_of("run", 2, Qualities("", 2, True, 10 + n, 20, "", 2, 2, True, 1, 2))
        for n in range(6)
    )
    keys = {"hand_size": 20, "min_wilds": 10, "max_wilds": 12, "max_colors": 2}
    keys["lay_down"] = "by_group"
    phase = Phase.model_construct(
        needs=needs, name="N" * 80, judged="j" * limits.PHASE_TEXT, different_colors=True, **keys
    )
    printed = f"{phase.name}: {language.text(phase.wording)}"
    assert read_one_phase(printed).model_dump() == phase.model_dump()


@in_each_language
@settings(max_examples=40)
@given(st.lists(groups(3), min_size=limits.GROUPS, max_size=limits.GROUPS))
def test_the_most_groups_with_brackets_after_them_are_not_too_much_effort(language, needs):
    phase = Phase.model_construct(needs=tuple(needs), hand_size=20)
    assert meant(read_one_phase(language.text(described(phase)))) == meant(phase)
    assert read_phase(f"{canonical(needs)} ({phase.size} cards)").needs == phase.needs
