// Runs before every page. It tells ledger.py what is pressed, asked of the engine and stored.

window.witness = (() => {
  const SITE = "seeds-and-stones/";
  const KEPT = /^seeds-and-stones\/([^/]+)\/(?:saves\/|notes\/(?=study-card:))(.+)/;
  const TOLD_OF = ["attempt", "enter_code", "restore"];
  const CHOOSERS = ["picker", "profile"];

  const owed = new Map();
  const movedIn = new Set();
  /** Who was playing at the last press. A page goes on for a moment after its player has left. */
  let player;

  // Reports wait in storage until they are heard, since a page that is being left can send none.
  const tell = (facts) => {
    const number = Number(localStorage.reports ?? 0);
    localStorage[`report ${number}`] = JSON.stringify({ player, ...facts });
    localStorage.reports = number + 1;
  };
  const reportsAfter = (heard) => {
    for (let old = heard - 1; localStorage[`report ${old}`]; old--)
      delete localStorage[`report ${old}`];
    const length = (localStorage.reports ?? 0) - heard;
    return Array.from({ length }, (_, at) => JSON.parse(localStorage[`report ${heard + at}`]));
  };
  const slot = () => sessionStorage.getItem(`${SITE}playing`) ?? "guest";
  const nameOf = (slot) =>
    slot === "guest" ? `guest ${sessionStorage.getItem(`${SITE}visit`)}` : slot;
  const dialogOf = (element) =>
    element?.closest?.("dialog")?.getAttribute("aria-labelledby").replace(/-\w+$/, "") ?? "";
  const pressOf = ({ type, target, key }) => {
    const isEntered = type === "keydown" && key === "Enter" && target.matches("input");
    const part = target.closest("[data-eraser], [data-unlocker]");
    return {
      dialog: dialogOf(target),
      action: isEntered ? "confirm" : target.closest("[data-action]")?.dataset.action,
      // Whom and what a grown-up has chosen.
      chosen: [...(part?.querySelectorAll("select") ?? [])].map(({ value }) => value),
    };
  };

  let pressed;
  const hear = (event) => {
    if (event.type === "keydown" && !(event.key === "Enter" && event.target.matches("input")))
      return;
    pressed = { event, press: pressOf(event) };
    if (!CHOOSERS.includes(pressed.press.dialog)) player = nameOf(slot());
    if (pressed.press.action) tell({ kind: "press", ...pressed.press });
  };
  addEventListener("click", hear, true);
  addEventListener("keydown", hear, true);

  for (const method of ["setItem", "removeItem"]) {
    const change = Storage.prototype[method];
    Storage.prototype[method] = function (path, after = null) {
      const [, owner, key] = KEPT.exec(path) ?? [];
      const before = key && this.getItem(path);
      change.call(this, path, after);
      if (!key || before === after) return;
      const during = pressed?.event.eventPhase ? pressed.press : null;
      tell({ kind: "write", owner: nameOf(owner), key, before, after, during });
    };
  }

  const { postMessage } = Worker.prototype;
  const onReply = ({ data }) => ["reply", "exception"].includes(data.type) && owed.delete(data.id);
  Worker.prototype.postMessage = function (message, ...rest) {
    const { type, id, request } = message;
    if (type === "boot") this.addEventListener("message", onReply);
    if (type === "cancel") owed.delete(id);
    if (type === "ask") {
      player ??= nameOf(slot());
      owed.set(id, request.op);
      if (request.op === "play") movedIn.add(request.match.id);
      if (TOLD_OF.includes(request.op)) tell({ kind: "ask", ...request, saves: null });
    }
    postMessage.call(this, message, ...rest);
  };

  /** The match that this tab has open, if it should be in storage, and what is there. */
  const match = () => {
    const ref = history.state?.player?.startsWith(`${slot()} `) && history.state.screen.ref;
    if (ref?.kind !== "match" || (ref.unstored && !movedIn.has(ref.id))) return null;
    const storage = slot() === "guest" ? sessionStorage : localStorage;
    const stored = JSON.parse(storage.getItem(`${SITE}${slot()}/saves/match:${ref.id}`));
    return { id: ref.id, stored, isBehind: stored?.revision !== ref.revision };
  };

  return { dialogOf, match, owed, reportsAfter, player: () => player };
})();
