name: Phase 10 with two packs
description: The classic ten phases with ordinary playing cards. Kings are wild.
minutes: 60-90
deck: {numbers: A-K, colors: suits, wilds: 0, skips: 4}
wilds: {numbers: [K], as_natural: false}
scoring:
  cards: {A-9: 5, 10-Q: 10, K: 25, skip: 15}
notes:
  - Use the four jokers as the Skips.
