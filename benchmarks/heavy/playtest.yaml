# The costliest playtest known. Each turn searches for a way to lay down a whole hand of up to 30
# cards, with wild numbers that may also be natural. Bots get to the end of no game in time.
name: Heavy playtest
players: 2-10
hand_size: 20
lay_down: whole_hand
stalemate_turns: 200
advance: {order: any}
deck: {numbers: 1-13, copies: 5, wilds: 24}
scoring: {cards: 5}
groups: {runs_wrap: true}
wilds: {numbers: [2, 3], max_per_group: 1}
buying: {per_round: unlimited}
phases:
  - {needs: run of 4 + run of 4 + color run of 4, max_wilds: 1}
  - {needs: run of 4 + run of 4 + color run of 3, max_wilds: 1}
  - {needs: run of 4 + run of 4 + color run of 5, max_wilds: 1}
  - {needs: run of 4 + run of 5 + color run of 4, max_wilds: 1}
  - {needs: run of 4 + run of 5 + color run of 3, max_wilds: 1}
  - {needs: run of 4 + run of 5 + color run of 5, max_wilds: 1}
  - {needs: run of 4 + run of 3 + color run of 4, max_wilds: 1}
  - {needs: run of 4 + run of 3 + color run of 3, max_wilds: 1}
  - {needs: run of 4 + run of 3 + color run of 5, max_wilds: 1}
  - {needs: run of 5 + run of 5 + color run of 4, max_wilds: 1}
  - {needs: run of 5 + run of 5 + color run of 3, max_wilds: 1}
  - {needs: run of 5 + run of 5 + color run of 5, max_wilds: 1}
  - {needs: run of 5 + run of 3 + color run of 4, max_wilds: 1}
  - {needs: run of 5 + run of 3 + color run of 3, max_wilds: 1}
  - {needs: run of 5 + run of 3 + color run of 5, max_wilds: 1}
  - {needs: run of 3 + run of 3 + color run of 4, max_wilds: 1}
  - {needs: run of 3 + run of 3 + color run of 3, max_wilds: 1}
  - {needs: run of 3 + run of 3 + color run of 5, max_wilds: 1}
  - {needs: run of 4 + run of 4 + color run of 4, max_wilds: 2}
  - {needs: run of 4 + run of 4 + color run of 3, max_wilds: 2}
  - {needs: run of 4 + run of 4 + color run of 5, max_wilds: 2}
  - {needs: run of 4 + run of 5 + color run of 4, max_wilds: 2}
  - {needs: run of 4 + run of 5 + color run of 3, max_wilds: 2}
  - {needs: run of 4 + run of 5 + color run of 5, max_wilds: 2}
  - {needs: run of 4 + run of 3 + color run of 4, max_wilds: 2}
  - {needs: run of 4 + run of 3 + color run of 3, max_wilds: 2}
  - {needs: run of 4 + run of 3 + color run of 5, max_wilds: 2}
  - {needs: run of 5 + run of 5 + color run of 4, max_wilds: 2}
  - {needs: run of 5 + run of 5 + color run of 3, max_wilds: 2}
  - {needs: run of 5 + run of 5 + color run of 5, max_wilds: 2}
