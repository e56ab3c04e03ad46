name: Ten rounds
description: Everyone moves on every round, made or not. The lowest total wins.
extends: boxed
advance:
  missed_phase: 1
game_end:
  max_rounds: 10
  winner: lowest_score
