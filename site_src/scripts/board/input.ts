/** Turns what fingers, a mouse and the keyboard do to a board into taps and drags. */

export interface InputListener {
  /** `point` is undefined for the bare board. */
  onTap(point: string | undefined, byTouch: boolean): void;
  /** A drag has left this point. Says whether that picked a piece up. */
  onLift(point: string): boolean;
  /** The piece from `origin` was let go over another point. */
  onDrop(origin: string, point: string): void;
  /** The browser took the finger away, so nobody chose where the piece should go. */
  onCancel(): void;
  onEscape(): void;
}

export function pointOf(target: EventTarget | null): string | undefined {
  return (target as Element | null)?.closest<HTMLElement>("[data-point]")?.dataset.point;
}

export function listenForInput(board: HTMLElement, listener: InputListener): void {
  /** Where each finger came down. Any of them may be a hand that is only resting there. */
  const origins = new Map<number, string | undefined>();
  /** The one finger that is followed, from the moment that it picks a piece up. */
  let drag: { finger: number; origin: string } | undefined;
  /** A mouse ends its drag with a click, which is no tap. */
  let justDragged = false;
  let byTouch = false;
  const under = ({ clientX, clientY }: PointerEvent) =>
    pointOf(document.elementFromPoint(clientX, clientY));

  board.addEventListener("pointerdown", (event) => {
    if (drag) return;
    [byTouch, justDragged] = [event.pointerType !== "mouse", false];
    origins.set(event.pointerId, under(event));
  });
  board.addEventListener("pointermove", (event) => {
    const origin = origins.get(event.pointerId);
    if (!origin || !event.buttons || under(event) === origin) return;
    origins.delete(event.pointerId);
    if (!listener.onLift(origin)) return;
    drag = { finger: event.pointerId, origin };
    origins.clear();
  });
  const letGo = (event: PointerEvent) => {
    origins.delete(event.pointerId);
    if (event.pointerId !== drag?.finger) return;
    const [{ origin }, point] = [drag, under(event)];
    [drag, justDragged] = [undefined, true];
    if (event.type === "pointercancel") listener.onCancel();
    else if (point && point !== origin) listener.onDrop(origin, point);
  };
  // A mouse can be let go beyond the board's edge.
  document.addEventListener("pointerup", letGo);
  document.addEventListener("pointercancel", letGo);

  board.addEventListener("click", ({ target, detail }) => {
    if (!detail || !(drag || justDragged)) listener.onTap(pointOf(target), byTouch);
  });
  board.addEventListener("keydown", ({ key }) => {
    byTouch = false;
    if (key === "Escape") listener.onEscape();
  });
}
