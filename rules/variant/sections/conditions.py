"""What must be true of a variant for a setting to have an effect, or to work at all."""

from rules.cards.faces import DRAWS, KING
from rules.messages import say
from rules.variant.settings import Condition

HAS_WILDS = Condition(lambda v: v.has_wilds, say("the deck has no Wilds"), "deck.wilds")
_NO_SKIPS = say("the deck has no Skips")
HAS_EFFECTS = Condition(lambda v: v.deck.effects, _NO_SKIPS, "deck.skips")
HAS_AIMED_CARDS = Condition(lambda v: v.deck.effects & {"skip", *DRAWS}, _NO_SKIPS, "deck.skips")
HAS_MARKERS = Condition(lambda v: v.deck.effects & {"skip", "skip_all"}, _NO_SKIPS, "deck.skips")
HAS_WILDS_OR_SKIPS = Condition(
    lambda v: v.has_wilds or v.deck.effects, say("the deck has no Wilds or Skips"), "deck.wilds"
)
LIMITS_WILDS = Condition(
    lambda v: v.wilds.max_per_group is not None,
    say("a group may hold any number of Wilds"),
    "wilds.max_per_group",
)
MISSES_HOLD_BACK = Condition(
    lambda v: v.advance.missed_phase < 1,
    say("everyone who misses moves on"),
    "advance.missed_phase",
)
A_MISS_CAN_COST = Condition(
    lambda v: v.advance.after_misses != 1 or v.advance.missed_phase > 0,
    say("one miss is enough to move on anyway"),
    "advance.after_misses",
)
PLAYED_IN_ORDER = Condition(
    lambda v: v.advance.order == "fixed",
    say(
        "When phases are played in any order, no one is stuck on one. Leave this out, or "
        "play them in order."
    ),
    "advance.order",
)
HAS_PHASES = Condition(lambda v: len(v.phases) != 1, say("there is only one phase"), "phases")
HAS_A_RUN = Condition(
    lambda v: any(need.shape.may_wrap for need in v.every_need),
    say("no phase has a run that could wrap"),
    "phases",
)
HAS_A_PLAIN_RUN = Condition(
    lambda v: any(need.kind == "run" for need in v.every_need),
    say("no phase has a run of mixed colors"),
    "phases",
)
GROUPS_CAN_GROW = Condition(
    lambda v: not v.phases or any(v.laying(phase) != "whole_hand" for phase in v.phases),
    say("every phase goes down with the whole hand"),
    "lay_down",
)
ALLOWS_BUYS = Condition(lambda v: v.buying.per_round, say("no one may buy"), "buying.per_round")
SEATS_A_BUYER = Condition(
    lambda v: v.players[-1] > 2,
    say("with two players, each discard is the other's for nothing"),
    "players",
)
HAS_ONE_PILE = Condition(
    lambda v: v.discards.piles == 1,
    say("Buying needs a single discard pile. Leave buying out, or play with one pile."),
    "discards.piles",
)
HAS_TWO_SETS = Condition(
    lambda v: any(sum(need.shape.is_set for need in phase.needs) > 1 for phase in v.phases),
    say("no phase has two sets"),
    "phases",
)
_NONE_BARRED = say("the deck has none of the cards that it bars")
HAS_BARRED_SKIPS = Condition(
    lambda v: v.last_card != "not_skip" or v.deck.effects, _NONE_BARRED, "deck.skips"
)
HAS_BARRED_WILDS = Condition(
    lambda v: {"not_wild": v.has_wilds, "natural": v.deck.effects or v.has_wilds}.get(
        v.last_card, True
    ),
    _NONE_BARRED,
    "deck.wilds",
)
SKIPS_ARE_AIMED = Condition(
    lambda v: v.skips.target == "any", say("the next player is skipped at once"), "skips.target"
)
SUITS_END_AT_KING = Condition(
    lambda v: not v.deck.has_suits or v.deck.numbers[-1] <= KING,
    say("Playing cards stop at the King, which is 13. Use the numbers A-K."),
    "deck.colors",
)
SEATS_ANOTHER_DECK = Condition(
    lambda v: (
        not v.deck.by_players
        or any(count in v.players for each in v.deck.by_players for count in each.players)
    ),
    say("the rules are never for so many players"),
    "players",
)
RUNS_HAVE_ENDS = Condition(lambda v: not v.groups.runs_wrap, say("runs wrap"), "groups.runs_wrap")
HAS_TWO_COLOR_RUNS = Condition(
    lambda v: any(sum(need.shape.is_color_run for need in each.needs) > 1 for each in v.played),
    say("no phase has two runs that are each of one color"),
    "phases",
)
HAS_WILD_NUMBERS = Condition(lambda v: v.wilds.numbers, say("no number is wild"), "wilds.numbers")
WILD_NUMBERS_ARE_DEALT = Condition(
    lambda v: all(number in v.deck.numbers for number in v.wilds.numbers),
    say("Only a number that the deck has can be wild. Choose another, or add it to the deck."),
    "deck.numbers",
)
LEAVES_A_NATURAL = Condition(
    lambda v: any(number not in v.wilds.numbers for number in v.deck.numbers),
    say("That makes every card wild. Leave at least one number natural."),
    "deck.numbers",
)
ALLOWS_SWAPS = Condition(lambda v: v.wilds.swap, say("Wilds can't be swapped"), "wilds.swap")
