// A stand-in of the same size as a real table: 108 cards, hidden hands, draw and discard.
const cards = [..."RBGY"].flatMap((color) =>
  Array.from({ length: 27 }, (_, n) => color + ((n % 12) + 1)),
);

module.exports = {
  name: "rummy",
  setup({ random }) {
    const pile = random.Shuffle(cards);
    return { hands: [0, 1, 2, 3].map(() => pile.splice(0, 10)), discards: pile.splice(0, 1), pile };
  },
  playerView: ({ G, playerID }) => ({
    hand: G.hands[playerID],
    counts: G.hands.map((hand) => hand.length),
    top: G.discards.at(-1),
    pile: G.pile.length,
  }),
  moves: {
    step: {
      client: false,
      move({ G, playerID, events }) {
        const hand = G.hands[playerID];
        if (!G.pile.length) G.pile = G.discards.splice(0, G.discards.length - 1);
        if (hand.length === 10) return void hand.push(G.pile.pop());
        G.discards.push(hand.shift());
        events.endTurn();
      },
    },
  },
};
