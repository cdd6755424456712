// Runs before every page, after witness.js. It taps, types and looks for tab.py.
// A tap is made here, as one through the browser's own input costs several times as much.

window.finger = (() => {
  const CONTROLS =
    "button, a[href], summary, select, textarea, input, [role=slider], label:has([type=radio])";
  const WAYS_ON = {
    ready: "[data-mark], [data-held], [data-action=send-move]",
    over: "[data-onward], [data-solved] a",
  };
  const UNHURRIED_FROM = 3000;
  const NEVER_AWAITED = ["study_graph", "study_outlook"];

  const one = (selector) => document.querySelector(selector);
  const shown = (selector, scope = document) =>
    [...scope.querySelectorAll(selector)].filter((each) =>
      each.checkVisibility({ visibilityProperty: true }),
    );
  const topDialog = () => one(":modal:focus-within") ?? shown(":modal").at(-1);

  // Pauses for a child to read in pass ten times as fast. Time-outs keep their length.
  const wait = setTimeout.bind(window);
  window.setTimeout = (act, delay = 0) => wait(act, delay < UNHURRIED_FROM ? delay / 10 : delay);

  // Drawings and sound cost more than all that the page's scripts do, and nobody is watching.
  const plain = new CSSStyleSheet();
  plain.replaceSync(`svg > *, .hollow > *, progress { display: none !important }
    *, ::before, ::after { animation: none !important; transition: none !important }`);
  document.adoptedStyleSheets = [plain];
  window.AudioContext = class extends OfflineAudioContext {
    constructor() {
      super(1, 1, 8000);
    }
    async resume() {}
  };

  // After an error there is no point in waiting for the page.
  let hasErred = false;
  for (const type of ["error", "unhandledrejection"]) {
    addEventListener(type, () => {
      hasErred = true;
    });
  }

  let isLeaving = false;
  navigation.addEventListener("navigate", ({ destination, downloadRequest }) => {
    isLeaving ||= !destination.sameDocument && downloadRequest === null;
  });
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted) isLeaving = false;
  });
  // The history pages link to their sources, and the licences are no page.
  const isOurs = ({ href, download }) =>
    download || (href.startsWith(`${location.origin}/`) && !href.endsWith(".txt"));
  const stayOnSite = (event) => {
    const link = event.target.closest("a[href]");
    if (link && !isOurs(link)) event.preventDefault();
  };
  addEventListener("click", stayOnSite, true);

  /** The file field that was last pressed, until it is given a file. */
  let chooser;
  HTMLInputElement.prototype.click = function () {
    if (this.type === "file") chooser = this;
    else HTMLElement.prototype.click.call(this);
  };
  let filesBeingRead = 0;
  File.prototype.arrayBuffer = function () {
    filesBeingRead++;
    return Blob.prototype.arrayBuffer.call(this).finally(() => filesBeingRead--);
  };
  function choose([name, text]) {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], name));
    chooser.files = transfer.files;
    chooser.dispatchEvent(new Event("change", { bubbles: true }));
    chooser = undefined;
  }

  function nameOf(control) {
    const { action, point, mark, close, moment, slot, thing } = control.dataset;
    if (point) return mark === undefined ? "point" : "target";
    if (action) return action.replace("more-after", "more");
    if (close !== undefined) return "close";
    if (moment) return "moment";
    if (slot) return "player";
    if (thing) return "thing";
    if (control.matches("[readonly], [type=radio], .languages [aria-current]")) return "";
    if (control.matches(".languages a")) return "language";
    if (control.matches("input, textarea")) return "field";
    if (control.matches("button[value]")) return control.value;
    if (!control.matches("a")) return control.localName;
    if (control.matches(".primary")) return "onward";
    return control.pathname === location.pathname ? "link" : "exit";
  }

  let controls = new Map();
  function listControls() {
    controls = Map.groupBy(shown(CONTROLS, topDialog() ?? document), nameOf);
    controls.delete("");
    return [...controls.keys()];
  }

  let clock = 0;
  function tap(control, share) {
    control.scrollIntoView({ block: "nearest", behavior: "instant" });
    const { x, y, width, height } = control.getClientRects()[0];
    const across = control.matches("[role=slider]") ? share : 0.5;
    const at = { clientX: x + width * across, clientY: y + height / 2 };
    // Whatever lies on top gets the tap, and a tap in twenty follows hard on the last.
    const target = document.elementFromPoint(at.clientX, at.clientY);
    clock += (share * 1000) % 20 < 1 ? 100 : 1000;
    // Only a pointer that exists can be captured, and number 1 always does.
    const pointer = { pointerType: "touch", pointerId: 1 };
    const options = { ...at, ...pointer, bubbles: true, cancelable: true, detail: 1 };
    for (const type of ["pointerdown", "mousedown", "pointerup", "click"]) {
      const event = new PointerEvent(type, options);
      Object.defineProperty(event, "timeStamp", { value: clock, configurable: true });
      if (type === "pointerup") target?.closest(CONTROLS)?.focus({ preventScroll: true });
      target?.dispatchEvent(event);
    }
  }

  function fill(field, share, text) {
    if (field.disabled) return;
    field.focus();
    if (field.options) field.selectedIndex = Math.floor(((share * 1000) % 1) * field.length);
    else field.value = field.maxLength > 0 ? text.slice(0, field.maxLength) : text;
    for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
  }

  /** What the page has yet to do before a person can go on, if anything. */
  function awaited(mode) {
    if (filesBeingRead > 0) return "a file";
    if (isLeaving || !one("html[data-started]") || one("[data-extras]")) return "the page";
    const owed = [...witness.owed.values()].filter((op) => !NEVER_AWAITED.includes(op));
    if (owed.length > 0) return `the answer to ${owed}`;
    if (shown("[data-loading], [data-failure]").length > 0) return "the engine";
    if (shown(":modal [aria-live]").some((each) => each.textContent.endsWith("…"))) return "news";
    const [table] = shown("[data-table]");
    if (mode && table?.dataset.mode !== mode) return `the ${mode} that it had`;
    // Face to face, the board waits for as long as the other child thinks about an Undo.
    if (!table || one("[data-undo-request][open]")) return "";
    const { state } = one("[data-board]").dataset;
    // On a whiteboard each seed waits to be called for.
    if (state === "busy") shown("[data-action=next-seed]")[0]?.click();
    if (!WAYS_ON[state]) return `a board that is ${state}`;
    if (table.dataset.mode) return "";
    if (shown(WAYS_ON[state], table).length === 0) return `a way on from a board that is ${state}`;
    return witness.match()?.isBehind ? "the game that is stored" : "";
  }

  function look(isAtRest, heard) {
    const [table] = shown("[data-table]");
    const moves = shown("[data-moves] button");
    return {
      awaited: "",
      isAtRest,
      reports: witness.reportsAfter(heard),
      stored: Object.keys(localStorage),
      address: location.href,
      player: witness.player(),
      dialog: witness.dialogOf(topDialog()),
      controls: listControls(),
      hasLadder: shown("[data-ladder]").length > 0,
      board: table ? { ...table.dataset, ...one("[data-board]").dataset } : null,
      wantsFile: Boolean(chooser),
      study: [moves.length, moves.findIndex((move) => move.hasAttribute("aria-current"))],
      rules: history.state?.screen?.rules ?? null,
      match: witness.match(),
      code: shown("[data-progress-code] .code[data-code]")[0]?.textContent ?? null,
      link: shown("textarea[readonly]")[0]?.value ?? null,
    };
  }

  /** Does what is asked, and looks: at once if `isHasty`, and otherwise once the page is at rest. */
  async function act(wish) {
    const { name, share, text, points = [], file, goesBack, mode, isHasty, patience, heard } = wish;
    if (goesBack && navigation.canGoBack) await navigation.back().finished.catch(() => {});
    if (file && chooser) choose(file);
    const choices = controls.get(name) ?? [];
    const control = choices[Math.floor(share * choices.length)];
    if (!isLeaving && control?.checkVisibility()) {
      (["field", "select"].includes(name) ? fill : tap)(control, share, text);
    }
    for (const point of isLeaving ? [] : points) {
      for (const each of shown(`[data-point="${point}"]`)) tap(each, 0.501);
    }
    const deadline = performance.now() + patience;
    for (let pause = 0; ; pause = Math.min(pause + 15, 100)) {
      await new Promise((wake) => wait(wake, pause));
      const rest = awaited(mode);
      if (!rest || hasErred || (isHasty && rest !== "the page")) return look(!rest, heard);
      if (performance.now() > deadline) return { ...look(false, heard), awaited: rest };
    }
  }

  return { act };
})();
