// Dragging a thing about. It is an extra: taps alone can do all that it does.

/** In pixels. A small child's tap is a smudge, and is still a tap. */
const SMUDGE = 26;

/** Follow a press. If it becomes a drag, `drop` is told where the element's feet were let go.
 * @type {(press: PointerEvent, drop: (x: number, y: number) => Promise<unknown>) => void} */
export function drag(press, drop) {
  const element = /** @type {HTMLElement} */ (press.currentTarget);
  if (press.button || element.hasAttribute("data-dragged")) return;
  const { x, y, width, height } = element.getBoundingClientRect();
  const pressing = new AbortController();
  /** @type {(name: "pointermove" | "pointerup" | "pointercancel", hear: (dx: number, dy: number) => void) => void} */
  const on = (name, hear) =>
    addEventListener(
      name,
      ({ pointerId, clientX, clientY }) =>
        pointerId === press.pointerId && hear(clientX - press.clientX, clientY - press.clientY),
      { signal: pressing.signal },
    );
  function rest() {
    pressing.abort();
    element.removeAttribute("data-dragged");
    element.style.removeProperty("transform");
  }
  on("pointermove", (dx, dy) => {
    if (Math.hypot(dx, dy) > SMUDGE) element.toggleAttribute("data-dragged", true);
    if (element.hasAttribute("data-dragged"))
      element.style.transform = `translate(${dx}px, ${dy}px)`;
  });
  on("pointerup", (dx, dy) => {
    pressing.abort();
    if (element.hasAttribute("data-dragged"))
      drop(x + width / 2 + dx, y + height * 0.92 + dy).finally(rest);
  });
  on("pointercancel", rest);
}
