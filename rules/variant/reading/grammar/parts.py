"""What a grammar finds in a phase, in any language, and what that is found to mean."""

from typing import Any, Literal, NamedTuple, TypeAlias

from frozendict import frozendict

from rules.groups.shapes import Needs

# Facts that words state, as pairs, so that two which disagree can both be held. They are the fields
# of `Qualities`, `hand_size`, `lay_down`, and these, whose value is True:
#
#   one_number, in_a_row, one_color, one_parity    what makes the kinds
#   same_color        one color, which may be the one that other groups have
#   other_color       one color, which no earlier group has
#   varied_colors     "different colors", which may be said of cards or of groups
#   a_color_each      "a different color", likewise
#   unlike            in none of the colors of the other group, where there are two
#   apart             no color is in two groups
#   any_color, any_number    ask for nothing
#   any_kind          a "meld", which may be a set or a run
#   high_ace          an Ace is the top of its numbers, which the format can't say
#   exactly           the count of colors is exact, and can't be taken for a limit
#   vague             "high" or "low", which mean nothing without numbers
#   spans             the group has every number within its limits
#   size              (a number) the size that the words imply
#   first_number, last_number    (numbers) where a run starts, and where it ends
#   example           (numbers) cards that are given as an example, and so must fit
#   firm              in the format's own notation, so that it stays where it is written
Traits: TypeAlias = frozenset[tuple[str, Any]]
NO_TRAITS: Traits = frozenset()
BOX_COLORS = 4  # What "all the colors" are.

Noun: TypeAlias = Literal["set", "run", "group", ""]
Scope: TypeAlias = Literal["each", "both", "all", "in_all", ""]


def traits(**facts: Any) -> Traits:
    return frozenset(facts.items())


def names(stated: Traits) -> set[str]:
    return {name for name, _ in stated}


class Group(NamedTuple):
    """One group, or several that are alike. With no noun, it is so many cards."""

    noun: Noun
    size: int | None
    traits: Traits = NO_TRAITS
    times: int = 1
    is_added: bool = True  # False after a mere comma, where it may describe the group before.


class Remark(NamedTuple):
    """Words that follow a group, and may be about it or about the whole phase."""

    traits: Traits
    place: Literal["attached", "bracketed", "apart"] = "attached"
    scope: Scope = ""
    about: Noun = ""  # As in "no Wilds in the run".


class Total(NamedTuple):
    """How many cards the groups come to."""

    cards: int
    is_sure: bool = True  # False after a mere comma, where it may be one more group.


Part: TypeAlias = Group | Remark | Total


class Reading(NamedTuple):
    needs: Needs
    keys: frozendict[str, Any] = frozendict()  # The phase's other keys that its text gives.

    @property
    def size(self) -> int:
        return sum(need.size for need in self.needs)


class Meanings(NamedTuple):
    """All that some words may mean. Only one reading, with no doubt, is taken."""

    readings: tuple[Reading, ...] = ()
    doubt: Literal["ambiguous", "no_size", ""] = ""

    @property
    def sure(self) -> Reading | None:
        return self.readings[0] if len(self.readings) == 1 and not self.doubt else None

    @property
    def usual(self) -> Reading | None:
        """Also where sizes are left out, with the usual ones."""
        return self.readings[0] if self.readings and self.doubt == "no_size" else self.sure
