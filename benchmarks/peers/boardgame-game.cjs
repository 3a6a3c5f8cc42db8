// The twin of rig/tiles.py.
const tile = (n) => ({
  terrain: "plain",
  owner: 0,
  unit: "tank",
  hp: 100,
  hits: 0,
  x: n % 20,
  y: Math.floor(n / 20),
});

module.exports = {
  name: "tiles",
  // Both settings make boardgame.io faster than its defaults do.
  disableUndo: true,
  deltaState: process.env.DELTA_STATE === "1",
  setup: () => ({ moves: 0, tiles: Array.from({ length: 400 }, (_, n) => tile(n)) }),
  turn: { maxMoves: 10 },
  moves: {
    strike: {
      client: false,
      move({ G, playerID, random }, index) {
        Object.assign(G.tiles[index], {
          owner: Number(playerID),
          hp: random.Die(100),
          hits: G.tiles[index].hits + 1,
        });
        G.moves++;
      },
    },
  },
};
