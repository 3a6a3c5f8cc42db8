export const STRINGS = {
  copied: "Copied",
  copyByHand: "Press Ctrl+C",
  yourTurn: (count: number) => (count === 1 ? "Your turn" : `Your turn (${count})`),
};
