"""What may be done in a turn, and out of it."""

from typing import Annotated, Literal

from rules.groups.shapes import Needs
from rules.groups.slots import Aces
from rules.groups.spacing import RunsApart
from rules.messages import by_deck, say
from rules.variant import limits
from rules.variant.deck_types import RankList
from rules.variant.sections import conditions as when
from rules.variant.setting_types import (
    Choice,
    GroupKinds,
    Whole,
    YesNo,
)
from rules.variant.settings import Section, ask


class Groups(Section):
    runs_wrap: Annotated[bool, YesNo()] = ask(
        False,
        say("Can runs wrap around?"),
        by_deck(say("If so, 11-12-1-2 is a run."), say("If so, Q-K-A-2 is a run.")),
        matters_if=(when.HAS_A_RUN,),
    )
    sets_may_match: Annotated[bool, YesNo()] = ask(
        True,
        say("Can two sets be the same number?"),
        say("If so, six 7s make two sets of 3."),
        matters_if=(when.HAS_TWO_SETS,),
    )
    extra_cards: Annotated[bool, YesNo()] = ask(
        True,
        say("Can a group go down with extra cards?"),
        say("If so, four 7s go down as a set of 3."),
        matters_if=(when.GROUPS_CAN_GROW,),
    )
    extra: Annotated[Needs, GroupKinds()] = ask(
        (),
        say("Once you are down, which further groups can you lay?"),
        say("Such as set of 3, run of 4. They may be longer, and go down whenever you could hit."),
        matters_if=(when.GROUPS_CAN_GROW,),
    )
    one_color_runs: Annotated[bool, YesNo()] = ask(
        False,
        say("Must every run be of one color?"),
        say("If so, no run may mix colors, however its phase is written."),
        matters_if=(when.HAS_A_PLAIN_RUN,),
    )
    aces: Annotated[
        Aces, Choice(low=say("Low"), high=say("High"), both=say("Either, but never in the middle"))
    ] = ask(
        "low",
        by_deck(say("Is the lowest number low or high in a run?"), say("Are Aces low or high?")),
        by_deck(
            say("Like an Ace, it may follow the highest. Once laid, it stays at its end."),
            say("Low is A-2-3, and high is Q-K-A. Once laid, an Ace stays at its end."),
        ),
        matters_if=(when.HAS_A_RUN, when.RUNS_HAVE_ENDS),
    )
    same_color_runs: Annotated[
        RunsApart,
        Choice(
            any=say("Yes, anyhow"),
            not_touching=say("Yes, unless one starts right after the other ends"),
            gap_of_2=say("Yes, with a gap of two cards between them"),
            never=say("No"),
        ),
    ] = ask(
        "any",
        say("Can two runs in a phase be of the same color?"),
        say("Checked as they go down. Hits may close the gap."),
        matters_if=(when.HAS_TWO_COLOR_RUNS,),
    )


class Wilds(Section):
    numbers: Annotated[tuple[int, ...], RankList()] = ask(
        (),
        by_deck(say("Are any numbers wild?"), say("Are any ranks wild?")),
        by_deck(
            say("Such as 2. Those cards follow every rule for Wilds, but keep their own score."),
            say("Such as 2, or 2, K. They play like Jokers, but keep their own score."),
        ),
        needs=(when.WILD_NUMBERS_ARE_DEALT, when.LEAVES_A_NATURAL),
    )
    as_natural: Annotated[bool, YesNo()] = ask(
        True,
        by_deck(
            say("Is such a card natural in its own place?"),
            say("Can a wild rank still count as itself?"),
        ),
        say("If so, with 2s wild, three 2s are a set. If not, it is always wild."),
        matters_if=(when.HAS_WILD_NUMBERS,),
    )
    min_naturals: Annotated[int, Whole(1, limits.PHASE_CARDS)] = ask(
        1,
        say("How many natural cards must each group have?"),
        say("Counted when laying down, on the required cards. Never more than the group's size."),
        matters_if=(when.HAS_WILDS,),
    )
    max_per_group: Annotated[
        int | Literal["half"] | None, Whole(0, limits.HAND[-1], "half", "none")
    ] = ask(
        None,
        say("Most Wilds in one group"),
        say("A number, or half (rounded down). Counted when laying down, on the required cards."),
        matters_if=(when.HAS_WILDS,),
    )
    limit_hits: Annotated[bool, YesNo()] = ask(
        False,
        say("Does that limit hold for hits too?"),
        say("If so, extra cards and hits count, on the group as it would then be."),
        matters_if=(when.HAS_WILDS, when.LIMITS_WILDS),
    )
    swap: Annotated[bool, YesNo()] = ask(
        False,
        say("Can you swap a card for a Wild on the table?"),
        say("Wherever you could hit, put the natural card in the Wild's place and take the Wild."),
        matters_if=(when.HAS_WILDS,),
    )
    swap_in: Annotated[
        Literal["any", "runs"], Choice(any=say("In any group"), runs=say("Only in runs"))
    ] = ask(
        "any",
        say("Where can you swap?"),
        say("In a run, a Wild stands for just one card."),
        matters_if=(when.HAS_WILDS, when.ALLOWS_SWAPS),
    )
    take_from_discard: Annotated[bool, YesNo()] = ask(
        True,
        say("Can a discarded Wild be picked up?"),
        say("This covers one turned up at the deal."),
        matters_if=(when.HAS_WILDS,),
    )


class Hitting(Section):
    targets: Annotated[
        Literal["anyone", "own"], Choice(anyone=say("Anyone's"), own=say("Only your own"))
    ] = ask("anyone", say("Whose groups can you hit on?"), say("You must have laid down first."))
    same_turn: Annotated[bool, YesNo()] = ask(
        True,
        say("Can you hit in the turn that you lay down?"),
        say("If not, hitting starts a turn later."),
    )


class Skips(Section):
    target: Annotated[
        Literal["any", "next"], Choice(any=say("Anyone you choose"), next=say("The next player"))
    ] = ask(
        "any",
        say("Who does a Skip hit?"),
        say("That player loses their next turn."),
        matters_if=(when.HAS_AIMED_CARDS,),
    )
    stack: Annotated[bool, YesNo()] = ask(
        False,
        say("Can Skips pile up on one player?"),
        say("If so, they lose a turn for each."),
        matters_if=(when.HAS_MARKERS, when.SKIPS_ARE_AIMED),
    )
    twice_running: Annotated[bool, YesNo()] = ask(
        True,
        say("Can a player be skipped twice running?"),
        say("If not, someone who lost their last turn is safe until they have played."),
        matters_if=(when.HAS_MARKERS,),
    )
    take_from_discard: Annotated[bool, YesNo()] = ask(
        False,
        say("Can a discarded Skip be picked up?"),
        say("This covers action cards too."),
    )


class Buying(Section):
    per_round: Annotated[int | Literal["unlimited"], Whole(0, 9, "unlimited")] = ask(
        0,
        say("How many discards can you buy out of turn in a round?"),
        say("A number, or unlimited. Call “May I?” for a discard that the next player leaves."),
        matters_if=(when.SEATS_A_BUYER,),
        needs=(when.HAS_ONE_PILE,),
    )
    penalty: Annotated[int, Whole(0, 3)] = ask(
        1,
        say("How many penalty cards does a buy cost?"),
        say("The buyer takes them from the draw pile, with the discard."),
        matters_if=(when.ALLOWS_BUYS,),
    )

    def left_after(self, buys: int) -> int | None:
        """None where there is no limit."""
        return None if self.per_round == "unlimited" else self.per_round - buys

    def hands(self, dealt: int) -> range:
        """Each size that buys can bring a hand to."""
        sizes, buys = range(dealt, limits.MOST_HELD + 1, 1 + self.penalty), self.left_after(0)
        return sizes if buys is None else sizes[: buys + 1]


class Discards(Section):
    piles: Annotated[int | Literal["each"], Whole(1, 4, "each")] = ask(
        1,
        say("How many discard piles are there?"),
        say("A number, or each for one in front of every player. You may draw from any."),
    )
    take: Annotated[
        Literal["always", "until_down"],
        Choice(always=say("Yes"), until_down=say("No: only from the draw pile")),
    ] = ask(
        "always",
        say("Can you still take a discard once you are down?"),
        say("Before laying down, you always can."),
    )
    first: Annotated[
        Literal["any", "natural"],
        Choice(any=say("Whatever is turned up"), natural=say("A numbered card")),
    ] = ask(
        "any",
        say("Which card starts the discard pile?"),
        say("For a numbered card, keep turning up until one shows."),
        matters_if=(when.HAS_WILDS_OR_SKIPS,),
    )
    saves: Annotated[int, Whole(0, 3)] = ask(
        0,
        say("How many cards can you save in a round?"),
        say("In place of a discard, put a card face down. Draw it later, in any round."),
    )

    @property
    def started(self) -> int:
        """How many piles get a card at the deal."""
        return 1 if self.piles == "each" else self.piles
