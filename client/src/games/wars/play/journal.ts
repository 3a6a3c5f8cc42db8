import type { Fighter, GameEvent, Point, UnitSeen, View } from "../protocol";
import { el } from "./dom";
import { nameOf, type Stage } from "./stage";
import { TEXT } from "./strings";

const MOST_LINES = 200;

interface Line {
  seat: number;
  text: string;
  at?: Point;
}

/** The fights, captures, purchases and powers seen since the page was opened, newest last. */
export class Journal {
  readonly element = Object.assign(el("div", "wars-journal"), {
    role: "log",
    ariaLabel: TEXT.journal.title,
    tabIndex: 0,
  });

  constructor(
    private readonly stage: Stage,
    private readonly visit: (at: Point) => void,
  ) {
    new ResizeObserver(() => this.showNewest()).observe(this.element);
  }

  clear(): void {
    this.element.replaceChildren();
  }

  note(events: readonly GameEvent[], view: View): void {
    const { element } = this;
    for (const event of events) {
      const line = this.line(event);
      if (!line) continue;
      const { at } = line;
      const row = el("p", event.type === "turn" ? "wars-new-turn" : at && "wars-placed", line.text);
      if (at) row.addEventListener("click", () => this.visit(at));
      element.append(this.stage.scenery.dress(row, view, line.seat));
    }
    while (element.children.length > MOST_LINES) element.firstElementChild?.remove();
    this.showNewest();
  }

  private showNewest(): void {
    this.element.scrollTop = this.element.scrollHeight;
  }

  private line(event: GameEvent): Line | null {
    const { catalog } = this.stage.scenery;
    const words = TEXT.journal;
    const name = (unit: UnitSeen) => catalog.units[unit.type].name;
    const fighter = (unit: Fighter | null) =>
      unit ? words.fighter(name(unit), unit.hp, unit.hp_after) : words.unseen;
    switch (event.type) {
      case "turn":
        return { seat: event.seat, text: words.turn(event.day, nameOf(this.stage, event.seat)) };
      case "attack": {
        const { attacker, defender } = event;
        const text = words.attack(fighter(attacker), fighter(defender));
        return { seat: attacker?.seat ?? this.stage.view.seat, text, at: (defender ?? attacker)?.at };
      }
      case "capture": {
        const text = words.capture(catalog.terrain[event.kind].name, event.points);
        return { seat: event.seat, text, at: event.at };
      }
      case "build":
        return { seat: event.unit.seat, text: words.build(name(event.unit)), at: event.at };
      case "remove":
        return { seat: event.unit.seat, text: words.remove[event.cause](name(event.unit)), at: event.at };
      case "power":
        return { seat: event.seat, text: `${TEXT.levels[event.level]}: ${event.name}` };
      case "out":
        return { seat: event.seat, text: TEXT.isOut(nameOf(this.stage, event.seat)) };
      default:
        return null;
    }
  }
}
