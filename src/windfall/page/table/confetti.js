// A shower of small pictures, for a win.

import { picture } from "../base/dom.js";
import { stillness, through } from "../base/motion.js";

/** @type {(over: HTMLElement, pictures: string[]) => void} */
export function shower(over, pictures) {
  if (stillness()) return;
  for (let n = 0; n < 22; n++) {
    const drop = over.appendChild(picture(pictures[n % pictures.length], "confetti"));
    drop.style.left = `${(n * 41) % 96}%`;
    const fall = through(
      "translateY(-70px)",
      `translateY(${over.clientHeight}px) rotate(${n % 2 ? 260 : -200}deg)`,
    );
    const timing = { duration: 2000 + ((n * 370) % 1100), delay: n * 80, easing: "ease-in" };
    drop.animate(fall, { ...timing, fill: "backwards" }).onfinish = () => drop.remove();
  }
}
