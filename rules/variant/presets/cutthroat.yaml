name: Cutthroat
description: Skips pile up, Wilds get stolen, and going out jumps a phase.
ages: 12+
deck: {skips: 8}
scoring:
  cards: {skip: 25, wild: 50}
  went_out: -10
  missed_phase: 20
advance: {went_out: 2}
wilds: {swap: true, take_from_discard: false}
skips: {stack: true}
