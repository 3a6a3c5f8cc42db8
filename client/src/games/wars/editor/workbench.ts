import type { Art } from "../art";
import type { Board, Spot } from "../board";
import type { GameMap } from "../protocol";
import { blankMap, Draft } from "./draft";
import { byId, Palette } from "./palette";
import { download, send } from "./server";
import type { Symmetry } from "./symmetry";
import { Tileset } from "./tileset";

const DRAFT_FORMAT = 1;
const BALANCE_AFTER_MS = 250;
const ARROWS: Record<string, Spot> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const clamp = (value: number, most: number) => Math.max(0, Math.min(most, value));

/** Joins the page's controls, the board and the draft. */
export class Workbench {
  private readonly draft: Draft;
  private readonly palette: Palette;
  private readonly tileset: Tileset;
  private readonly url: string;
  private readonly storageKey: string;
  private cursor: Spot = [0, 0];
  private balanceTimer = 0;

  private readonly commands: Record<string, (value: string) => unknown> = {
    undo: () => this.change(() => this.draft.undo()),
    redo: () => this.change(() => this.draft.redo()),
    zoomIn: () => this.board.zoomBy(1),
    zoomOut: () => this.board.zoomBy(-1),
    fit: () => this.board.fit(),
    restart: () => this.open(this.original()),
    export: async (kind) => {
      const reply = await send(`${this.url}editor/export/${kind}`, this.draft.map);
      download(await reply.blob(), `${this.draft.map.name || "map"}.${kind}`);
    },
    save: async (replace) => {
      const reply = await send(`${this.url}editor/save`, this.draft.map, { replace });
      localStorage.removeItem(this.storageKey);
      location.assign((await reply.json()).url);
    },
    play: async () =>
      location.assign((await (await send(`${this.url}editor/play`, this.draft.map)).json()).url),
    plan: () => {
      sessionStorage.setItem("wars.planner.start", JSON.stringify({ map: this.draft.map }));
      location.assign(`${this.url}planner`);
    },
  };

  constructor(
    private readonly root: HTMLElement,
    private readonly board: Board,
    art: Art,
  ) {
    this.url = root.dataset.url ?? "";
    this.storageKey = `wars.editor.${root.dataset.id}`;
    this.tileset = new Tileset(art.atlas.terrain);
    this.palette = new Palette(art, this.tileset);
    const armies = [...byId<HTMLSelectElement>("army").options].map((option) => option.value).filter(Boolean);
    this.draft = new Draft(this.original(), this.tileset, armies);
    this.listen();
    this.takeTool();
    const kept = JSON.parse(localStorage.getItem(this.storageKey) ?? "null");
    this.open(kept?.format === DRAFT_FORMAT ? kept.map : this.draft.map);
  }

  private original(): GameMap {
    return this.root.dataset.map ? JSON.parse(this.root.dataset.map) : blankMap();
  }

  private listen(): void {
    for (const button of document.querySelectorAll<HTMLButtonElement>("[data-do]")) {
      button.addEventListener("click", () =>
        this.attempt(() => this.commands[button.dataset.do ?? ""](button.value)),
      );
    }
    const onChange = (id: string, act: (input: HTMLInputElement) => unknown) =>
      byId(id).addEventListener("change", () => this.attempt(() => act(byId(id))));
    onChange("map-name", ({ value }) =>
      this.change(() => Object.assign(this.draft.map, { name: value.trim() })),
    );
    onChange("map-description", ({ value }) =>
      this.change(() => Object.assign(this.draft.map, { description: value })),
    );
    for (const id of ["map-width", "map-height"]) {
      onChange(id, (input) => {
        if (!input.reportValidity()) return;
        this.change(() =>
          this.draft.resize(
            byId("map-width").valueAsNumber || this.draft.width,
            byId("map-height").valueAsNumber || this.draft.height,
          ),
        );
      });
    }
    onChange("map-file", async (input) => {
      const [file] = input.files ?? [];
      input.value = "";
      if (file) this.open(await (await send(`${this.url}editor/read`, file)).json());
    });
    this.root.addEventListener("change", () => this.takeTool());
    this.board.element.addEventListener("keydown", (event) => this.key(event));
  }

  private async attempt(act: () => unknown): Promise<void> {
    const notice = byId("editor-notice");
    try {
      await act();
      notice.hidden = true;
    } catch (error) {
      Object.assign(notice, {
        hidden: false,
        textContent: error instanceof Error ? error.message : String(error),
      });
      notice.scrollIntoView({ block: "nearest" });
    }
  }

  private get tool(): string {
    return document.querySelector<HTMLInputElement>("input[name=tool]:checked")?.value ?? "draw";
  }

  private takeTool(): void {
    this.draft.symmetry = byId("symmetry").value as Symmetry;
    this.board.input = {
      hover: (spot) => spot && this.point(spot),
      press: (spot) => spot && this.palette.pickUp(this.draft.map, spot),
      paint: this.tool === "pan" ? undefined : (spot, first) => this.stroke(spot, first),
      paintEnd: () => this.change(() => {}),
    };
  }

  private stroke(spot: Spot, first: boolean): void {
    if (this.tool === "fill" && !first) return;
    this.draft.paint(this.tool === "fill" ? this.draft.region(spot) : [spot], this.palette.brush);
    this.show();
  }

  private key(event: KeyboardEvent): void {
    const step = ARROWS[event.code];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (step) {
      this.point([this.cursor[0] + step[0], this.cursor[1] + step[1]]);
      this.board.reveal(this.cursor);
    } else if (event.code === "Enter" || event.code === "Space")
      this.change(() => this.stroke(this.cursor, true));
    else if (/^[zy]$/i.test(event.key)) this.commands[/z/i.test(event.key) ? "undo" : "redo"]("");
    else return;
    event.preventDefault();
  }

  private point([wantedX, wantedY]: Spot): void {
    const [x, y] = [clamp(wantedX, this.draft.width - 1), clamp(wantedY, this.draft.height - 1)];
    this.cursor = [x, y];
    this.board.mark("cursor", this.draft.counterparts(this.cursor));
    byId("editor-place").textContent = `${x}, ${y}: ${this.tileset.of(this.draft.map.terrain[y][x]).name}.`;
  }

  private open(map: GameMap): void {
    this.change(() => Object.assign(this.draft, { map }));
  }

  private show(): void {
    const { terrain, units } = this.draft.map;
    this.board.show({
      terrain,
      pieces: units.map(({ x, y, type, country, hp }) => ({
        at: [x, y],
        type,
        country,
        hp: Math.ceil(hp / 10),
      })),
    });
  }

  /** One step of history. The draft is kept in the browser, so that a reload or a sign-in loses nothing. */
  private change(edit: () => unknown): void {
    edit();
    const { draft } = this;
    draft.commit();
    this.show();
    this.point(this.cursor);
    const { name, description } = draft.map;
    for (const [id, value] of Object.entries({
      name,
      description,
      width: draft.width,
      height: draft.height,
    })) {
      byId(`map-${id}`).value = String(value);
    }
    for (const option of this.root.querySelectorAll<HTMLOptionElement>("[data-square]")) {
      option.disabled = draft.width !== draft.height;
    }
    this.root.querySelector("[data-do=undo]")?.toggleAttribute("disabled", !draft.canUndo);
    this.root.querySelector("[data-do=redo]")?.toggleAttribute("disabled", !draft.canRedo);
    if (draft.canUndo)
      localStorage.setItem(this.storageKey, JSON.stringify({ format: DRAFT_FORMAT, map: draft.map }));
    else localStorage.removeItem(this.storageKey);
    clearTimeout(this.balanceTimer);
    this.balanceTimer = window.setTimeout(() => this.weigh(), BALANCE_AFTER_MS);
  }

  private async weigh(): Promise<void> {
    const [asked, panel] = [this.balanceTimer, byId("editor-balance")];
    try {
      const html = await (await send(`${this.url}editor/balance`, this.draft.map)).text();
      if (asked === this.balanceTimer) panel.innerHTML = html;
    } catch (error) {
      if (asked === this.balanceTimer)
        panel.textContent = error instanceof Error ? error.message : String(error);
    }
  }
}
