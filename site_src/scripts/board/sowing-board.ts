import type { Captured, GameEvent, Lifted, Scene, Side } from "../messages";
import { find } from "../ui/dom";
import { SIDES } from "../words/names";
import { Board, type Performance } from "./board";
import type { Pace } from "./pace";
import { type Floor, Hollow, PIT_FLOOR, STORE_FLOOR } from "./seeds";
import { sound } from "./sounds";

const SEED_TIME = 300;
const LONGEST_SOWING = 3600;
const COUNTING_TIME = 380;
const LINGERING_TIME = 1800;
const RELAY_TIME = 700;
/** Each handful of a relay takes this share of the time of the one before, down to a floor. */
const HASTE = 0.88;
const GREATEST_HASTE = 0.5;

/** The seeds of one pit, on their way round. */
interface Handful {
  size: number;
  sown: number;
  /** How many came before it in this turn, of a turn with so many relays. */
  number: number;
  relays: number;
  /** Where the next seed sets out from. */
  place: DOMRect;
  labels: Map<string, string>;
}

/** A pit or a store: its seeds, and the numeral beside them. */
class Holder extends Hollow {
  private readonly numeral: HTMLElement;

  constructor(root: HTMLElement, salt: number, floor: Floor) {
    super(find(root, ".hollow"), salt, floor);
    this.numeral = find(root, ".numeral");
  }

  override fill(count: number): void {
    super.fill(count);
    this.numeral.textContent = String(count);
  }

  /** One more seed flies in. */
  async receive(from: DOMRect, pace: Pace, duration: number): Promise<DOMRect> {
    const seed = this.add();
    const spot = seed.getBoundingClientRect();
    await pace.travel(seed, from, spot, duration);
    this.fill(this.count);
    return spot;
  }
}

export class SowingBoard extends Board {
  private readonly pits = new Map(
    [...this.buttons].map(([pit, button], index) => [pit, new Holder(button, index, PIT_FLOOR)]),
  );
  private readonly stores = {
    1: new Holder(find(this.element, '[data-store="1"]'), 20, STORE_FLOOR),
    2: new Holder(find(this.element, '[data-store="2"]'), 21, STORE_FLOOR),
  };

  /** Writes the counting helper's labels on these pits, and clears the others. */
  label(labels: Map<string, string>): void {
    for (const [pit, button] of this.buttons) {
      find(button, ".tally").dataset.label = labels.get(pit) ?? "";
    }
  }

  override async perform(events: GameEvent[], performance: Performance): Promise<void> {
    const relays = events.filter(({ kind }) => kind === "relayed").length;
    let handful: Handful | undefined;
    for (const event of events) {
      if (event.kind === "lifted" || event.kind === "relayed") {
        handful = this.lift(event, handful ? handful.number + 1 : 0, relays);
      } else if (event.kind === "sowed" && handful) {
        await this.drop(event.point, handful, performance);
      } else if (event.kind === "swept") {
        this.label(new Map());
        this.pit(event.point).fill(event.count);
      } else if (event.kind === "captured" || event.kind === "gathered") {
        if (event.kind === "captured") this.mark("captures", [event.point]);
        await this.collect(event, performance.pace);
        this.mark("captures", []);
      }
    }
    this.mark("count", []);
    this.label(new Map());
    this.mark("held", []);
  }

  protected override drawCells(scene: Scene, ownerName: (side: Side) => string): void {
    for (const [name, pit] of this.pits) pit.fill(scene.cells[name] ?? 0);
    for (const side of SIDES) {
      this.stores[side].fill(scene.scores[side - 1] ?? 0);
      find(this.element, `[data-store="${side}"] .owner`).textContent = ownerName(side);
    }
  }

  private lift({ point, count }: Lifted, number: number, relays: number): Handful {
    const place = this.pit(point).element.getBoundingClientRect();
    this.pit(point).fill(0);
    this.mark("held", [point]);
    this.mark("count", []);
    this.label(new Map());
    return { size: count, sown: 0, number, relays, place, labels: new Map() };
  }

  private async drop(pit: string, handful: Handful, performance: Performance): Promise<void> {
    const { pace, onHand } = performance;
    const { size, number, relays } = handful;
    // A guess is about the first handful, so only that one is counted out slowly.
    const counted = performance.counted && (number === 0 || pace.stepped);
    const goesOn = number < relays;
    const haste = Math.max(GREATEST_HASTE, HASTE ** number);
    const seedTime = pace.stepped ? 0 : haste * Math.min(SEED_TIME, LONGEST_SOWING / size);

    if (counted && handful.sown === 0) onHand(size, goesOn);
    await pace.awaitNudge();
    handful.place = await this.pit(pit).receive(handful.place, pace, seedTime);
    if (pace.attended) sound("seed");
    const left = size - ++handful.sown;
    if (counted) onHand(left, goesOn);
    if (counted || relays) this.label(handful.labels.set(pit, String(handful.sown)));
    if (left === 0 && (counted || goesOn)) {
      // Time to see where the last seed fell: beside the guess, or before that pit is lifted.
      this.mark("count", [pit], "last");
      if (pace.stepped) await pace.awaitNudge();
      else await pace.pause(counted ? LINGERING_TIME : haste * RELAY_TIME);
    } else if (counted && !pace.stepped) {
      await pace.pause(COUNTING_TIME);
    }
  }

  private async collect({ point, side, kind }: Captured, pace: Pace): Promise<void> {
    const pit = this.pit(point);
    if (pace.moving && kind === "captured") await pace.pause(300);
    if (pace.attended) sound("capture");
    const spots = pit.seeds.map((seed) => seed.getBoundingClientRect());
    pit.fill(0);
    await Promise.all(spots.map((spot) => this.stores[side].receive(spot, pace, 500)));
  }

  private pit(point: string): Holder {
    const pit = this.pits.get(point);
    if (!pit) throw new Error(`The board has no pit ${point}`);
    return pit;
  }
}
