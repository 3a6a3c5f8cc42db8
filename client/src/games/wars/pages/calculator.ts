import { type Art, loadArt } from "../art";
import { results } from "../calculator/results";
import { type Army, type Fighter, Sides } from "../calculator/sides";
import { button, type Child, el, fill } from "../play/dom";
import { sandbox } from "../play/sandbox";
import { TEXT } from "../play/strings";
import type { Catalog } from "../protocol";
import "./calculator.css";

const MOST_ATTACKERS = 12;
const [ATTACKING_COUNTRY, DEFENDING_COUNTRY] = ["os", "bm"];
const words = TEXT.odds;

const plainArmy = (): Army => ({ co: "andy", power: null, towers: 0, properties: 0, funds: 0 });
const fullTank = (): Fighter => ({ type: "tank", hp: 100, ammo: true, terrain: "plain" });
const problem = (text: string) => Object.assign(el("p", "notice bad", text), { role: "alert" });
const group = (legend: string, className: string, ...children: Child[]) =>
  el("fieldset", className, el("legend", "", legend), ...children);

class Calculator {
  private readonly answer = Object.assign(el("section", "card odds-results"), {
    ariaLabel: words.results,
    ariaLive: "polite",
  });
  private readonly forms = el("div", "odds-sides");
  private readonly sides: Sides;
  private armies = [plainArmy(), plainArmy()];
  private attackers = [fullTank()];
  private defender = fullTank();
  private asked = 0;

  constructor(
    holder: HTMLElement,
    art: Art,
    private readonly catalog: Catalog,
  ) {
    this.sides = new Sides(art, catalog, () => this.calculate());
    fill(holder, this.answer, this.forms);
    this.draw();
  }

  private draw(): void {
    const { sides, attackers } = this;
    const action = (label: string, change: () => unknown) => {
      const run = () => {
        change();
        this.draw();
        // The forms are new, so the keyboard is given the same button again, or else the first.
        const buttons = [...this.forms.querySelectorAll("button")];
        (buttons.find((one) => one.textContent === label) ?? buttons[0]).focus({ preventScroll: true });
      };
      return button("button secondary small", run, label);
    };
    const attacking = attackers.map((fighter, i) =>
      group(
        words.attacker(i + 1),
        "odds-fighter",
        sides.fighter(fighter, ATTACKING_COUNTRY),
        el(
          "div",
          "row",
          i > 0 && action(words.earlier, () => attackers.splice(i - 1, 2, fighter, attackers[i - 1])),
          attackers.length > 1 && action(words.remove, () => attackers.splice(i, 1)),
        ),
      ),
    );
    const add = action(words.add, () => attackers.push({ ...attackers[attackers.length - 1] }));
    const swap = action(words.swap, () => {
      [this.attackers, this.defender] = [[this.defender], attackers[0]];
      this.armies.reverse();
    });
    const defending = group(words.defender, "odds-fighter", sides.fighter(this.defender, DEFENDING_COUNTRY));
    const card = (...children: Child[]) => el("div", "card stack tight", ...children);
    fill(
      this.forms,
      card(
        group(words.attackers, "", sides.army(this.armies[0])),
        ...attacking,
        attackers.length < MOST_ATTACKERS && add,
      ),
      card(group(words.defenders, "", sides.army(this.armies[1])), defending, swap),
    );
    void this.calculate();
  }

  private async calculate(): Promise<void> {
    const asked = ++this.asked;
    const wrong = this.forms.querySelector<HTMLInputElement>("input:invalid");
    if (wrong) return fill(this.answer, problem(words.invalid(wrong.ariaLabel ?? "", wrong.min, wrong.max)));
    const attackers = this.attackers.map((fighter) => ({ ...fighter, ...this.armies[0] }));
    const defender = { ...this.defender, ...this.armies[1] };
    const name = ({ type }: Fighter) => this.catalog.units[type].name;
    const shown = await sandbox("calculate", { attackers, defender }).then(
      (strikes) => results(strikes, attackers.map(name), name(defender)),
      (error) => [problem(error.message)],
    );
    if (asked === this.asked) fill(this.answer, ...shown);
  }
}

const holder = document.getElementById("calculator") as HTMLElement;
Promise.all([loadArt(), sandbox("catalog", {})]).then(
  ([art, catalog]) => new Calculator(holder, art, catalog),
  (error) => fill(holder, problem(TEXT.loadFailed(error.message))),
);
