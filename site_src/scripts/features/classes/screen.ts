/** The class page. pages/teachers/class.html has its markup. */

import type { ClassView } from "../../messages";
import type { Engine } from "../../runtime/engine";
import { action, find, findAll, onAction } from "../../ui/dom";
import type { Place } from "../../ui/place";
import { tn } from "../../words/translate";
import { ClassControls } from "./class-controls";
import { byName, Grid } from "./grid";
import { Intake } from "./intake";
import { PupilDialog } from "./pupil-dialog";
import { Session } from "./session";
import { Slips } from "./slips";
import { TaskControls } from "./task-controls";

export class ClassScreen {
  private readonly session: Session;
  private readonly grid: Grid;
  private readonly classes: ClassControls;
  private readonly tasks: TaskControls;

  constructor(
    private readonly root: HTMLElement,
    engine: Engine,
    private readonly place: Place,
  ) {
    const session = new Session(root, engine, (view) => this.draw(view));
    const slips = new Slips(root);
    const pupil = new PupilDialog(root, session, {
      showSlip: (row) => slips.show([row]),
      focusOn: (name) => this.grid.focus(name),
    });
    this.session = session;
    this.grid = new Grid(root, (name) => pupil.open(name));
    this.classes = new ClassControls(root, session);
    this.tasks = new TaskControls(root, session, place);
    new Intake(root, session);

    onAction(root, "print", () => print());
    onAction(root, "slips", () => slips.show(byName(session.view?.grid.rows ?? [])));
    onAction(root, "hide-names", () => {
      session.show({ hidesNames: !session.shown.hidesNames });
      if (session.view) this.draw(session.view);
    });
  }

  open(): void {
    const { session, place } = this;
    const { storage } = session.client;
    find(this.root, "[data-in-frame]").hidden = !place.embedded;
    this.showProjecting();
    session.refresh();
    this.tasks.takeFromAddress();
    place.watch(() => this.tasks.takeFromAddress());
    storage.watch(() => session.refresh());
    addEventListener("pageshow", ({ persisted }) => persisted && session.refresh());
    addEventListener("beforeunload", (event) => {
      if (storage.state !== "saved") event.preventDefault();
    });
  }

  private draw(view: ClassView): void {
    const { root, session } = this;
    this.showProjecting();
    this.classes.draw(view);
    this.tasks.draw(view);
    this.grid.draw(view, session.shown.hidesNames);
    find(root, "[data-grid-tools]").hidden = view.grid.rows.length === 0;
    for (const warning of findAll(root, "[data-storage]")) {
      warning.hidden = warning.dataset.storage !== session.client.storage.state;
    }
    Object.assign(find(root, "[data-unreadable]"), {
      hidden: view.unreadable === 0,
      textContent: tn(
        "%(n)s record of this class is damaged, or from a newer version of this site. It is kept, but not shown.",
        "%(n)s records of this class are damaged, or from a newer version of this site. They are kept, but not shown.",
        view.unreadable,
      ),
    });
    root.dataset.state = "ready";
  }

  private showProjecting(): void {
    const { hidesNames } = this.session.shown;
    this.root.toggleAttribute("data-projecting", hidesNames);
    action(this.root, "hide-names").setAttribute("aria-pressed", String(hidesNames));
  }
}
