name: As in the box
description: Laying down phase 10 ends the game. The winner doesn't have to go out.
game_end:
  finish: lay_down
