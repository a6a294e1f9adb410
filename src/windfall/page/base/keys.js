// Shortcuts that work on every keyboard.

/** The digit or Latin letter that a key stands for, or else its name, such as "ArrowUp".
 * A digit's key counts whatever it types, since AZERTY has "&" on the 1. A letter goes by what it
 * types, as on Dvorak, unless that is another script: then it goes by its place.
 * @type {(event: Pick<KeyboardEvent, "key" | "code">) => string} */
export function shortcutOf({ key, code }) {
  const [, digit, letter] = /^(?:Digit(\d)|Key([A-Z]))$/.exec(code) ?? [];
  if (/^[a-z]$/i.test(key)) return key.toLowerCase();
  if (digit) return digit;
  return letter && !/^[ -~]$/.test(key) ? letter.toLowerCase() : key;
}

const FIELDS = "input, select, textarea";

/** Hear the keys that are not meant for a dialog, a field or the browser.
 * @param {AbortSignal} signal @param {(event: KeyboardEvent) => unknown} use True if it used the key. */
export function listenForKeys(signal, use) {
  const hear = (/** @type {KeyboardEvent} */ event) => {
    const { target, ctrlKey, metaKey, altKey, defaultPrevented } = event;
    if (ctrlKey || metaKey || altKey || defaultPrevented || document.querySelector("dialog"))
      return;
    if (target instanceof Element && target.matches(FIELDS)) return;
    if (use(event)) event.preventDefault();
  };
  addEventListener("keydown", hear, { signal });
}

/** Enter in a field presses the next button in its panel or dialog.
 * @param {KeyboardEvent} event */
export function onEnter({ key, isComposing, target }) {
  if (key !== "Enter" || isComposing || !(target instanceof Element)) return;
  const controls = [...(target.closest(".panel, dialog")?.querySelectorAll("input, button") ?? [])];
  const next = controls.slice(controls.indexOf(target)).find((each) => each.matches("button"));
  if (next instanceof HTMLElement) next.click();
}
