// A picture for each step of installing: a device, with the thing to tap ringed in gold.

import { appIcon } from "../art/app-icon.js";
import { GOLD, INK, inset, line, moved, oval, shape, slab, svg, times, wash } from "../art/pen.js";

const GREY = "#d9cdb8";
const BLUE = "#1551a8";

const SIGNS = {
  share: line("M-3-3h-4v12h14V-3H3M0 3V-10M-4-6l4-4 4 4", BLUE),
  dots: line("M0-7v.1M0 0v.1M0 7v.1", INK, 4),
  add: line(`${slab(-8, -8, 16, 16, 4)}M-4 0h8M0-4v8`, BLUE),
  install: line("M-4-7h-5v12h18V-7H4M-4 9h8M0-9V1M-3-2l3 3 3-3", BLUE),
};

/** Each device's screen, as left, top, width and height. */
const SCREENS = {
  ipad: [14, 14, 132, 92],
  android: [48, 8, 64, 104],
  chromebook: [22, 14, 116, 80],
};

/** @typedef {keyof typeof SCREENS} Device */

/** @type {(device: Device, colour: string, body: string) => string} */
function framed(device, colour, body) {
  const [x, y, w, h] = SCREENS[device];
  const keyboard = device === "chromebook" ? shape("M16 100H144l12 11H4Z", GREY) : "";
  const glass = shape(slab(x - 6, y - 6, w + 12, h + 12, 10), "#6b5a50");
  return svg(160, 120, keyboard + glass + shape(slab(x, y, w, h, 5), colour) + body);
}

/** @type {(sign: keyof typeof SIGNS, x: number, y: number) => string} */
const ringed = (sign, x, y) =>
  moved(`translate(${x} ${y})`, shape(oval(0, 0, 15), GOLD) + SIGNS[sign]);

/** @type {(device: Device, sign: keyof typeof SIGNS) => string} */
function toolbar(device, sign) {
  const [x, y, w, h] = SCREENS[device];
  return framed(
    device,
    "#fff",
    wash(slab(x + 6, y + 8, w - 38, 12, 6), GREY) +
      inset(appIcon(), x + w / 2 - 20, y + h / 2 - 8, 40) +
      ringed(sign, x + w - 14, y + 14),
  );
}

/** @type {(device: Device, sign: keyof typeof SIGNS) => string} */
function menu(device, sign) {
  const [x, y, w, h] = SCREENS[device];
  const middle = y + h / 2;
  const others = [-30, -20, 20, 30].map((dy) => `M${x + 12} ${middle + dy}h${w - 24}`);
  return framed(
    device,
    "#fff",
    line(others.join(""), GREY, 4) +
      line(`M${x + 42} ${middle}h${w - 54}`, INK, 5) +
      ringed(sign, x + 20, middle),
  );
}

/** @type {(device: Device) => string} */
function homeScreen(device) {
  const [x, y, w, h] = SCREENS[device];
  const across = Math.floor(w / 20);
  const left = x + (w - across * 20) / 2 + 3;
  const others = times(across, (n) => wash(slab(left + n * 20, y + 7, 14, 14, 4), "#fff", 0.8));
  const [cx, cy] = [x + w / 2, y + h / 2 + 11];
  return framed(
    device,
    "#c9b8e8",
    others.join("") +
      shape(slab(cx - 24, cy - 24, 48, 48, 8), GOLD) +
      inset(appIcon(), cx - 19, cy - 19, 38),
  );
}

/** The steps' pictures, for each device. */
export const installSteps = () => ({
  ipad: [toolbar("ipad", "share"), menu("ipad", "add"), homeScreen("ipad")],
  android: [toolbar("android", "dots"), menu("android", "install"), homeScreen("android")],
  chromebook: [
    toolbar("chromebook", "install"),
    menu("chromebook", "install"),
    homeScreen("chromebook"),
  ],
});
