// The browser draws the view and sends intentions. It holds no rules.
const GEM = -1;

function make(tag, properties) {
  return Object.assign(document.createElement(tag), properties);
}

export function mount(element, connection) {
  const status = make("h2", { role: "status" });
  const scores = make("p");
  const field = make("div", { className: "field" });
  const again = make("button", { textContent: "Rematch", onclick: () => connection.rematch() });
  const nameOf = (seat) => connection.seats[seat].name;
  const tiles = connection.view.holes.map((_, tile) => make("button", { onclick: () => dig(tile) }));

  async function dig(tile) {
    try {
      await connection.act({ type: "dig", tile });
    } catch (refusal) {
      status.textContent = refusal.message;
    }
  }

  function headline({ winners }, mine) {
    if (winners) return winners.length > 0 ? `${nameOf(winners[0])} wins` : "A draw";
    return mine ? "Your turn: dig!" : `${nameOf(connection.toMove[0])} is digging`;
  }

  function draw(view) {
    const mine = !connection.replay && connection.toMove.includes(connection.viewer);
    status.textContent = headline(view, mine);
    scores.textContent = view.scores.map((score, seat) => `${nameOf(seat)} ${score}`).join(" · ");
    again.hidden = !view.winners || connection.viewer < 0 || connection.replay;
    view.holes.forEach((hole, tile) => {
      const gem = hole === GEM || view.gems.includes(tile);
      tiles[tile].textContent = gem ? "◆" : (hole ?? "");
      tiles[tile].className = hole === null ? "grass" : gem ? "gem" : "hole";
      tiles[tile].disabled = !mine || hole !== null;
      tiles[tile].ariaLabel = `Tile ${tile + 1} ${tiles[tile].textContent}`;
    });
  }

  field.style.setProperty("--side", connection.view.side);
  field.append(...tiles);
  element.classList.add("digging");
  element.append(status, scores, field, again);
  connection.onUpdate(({ view }) => draw(view));
  draw(connection.view);
}
