import { inset, moved, svg } from "../../art/pen.js";
import { meadow } from "../../art/scenery.js";
import { squirrel } from "../../art/woodland.js";
import { cardPicture, jar, STAGES } from "./art.js";

export const cover = () =>
  svg(
    320,
    240,
    inset(meadow(320, 240, 130), 0, 0, 320, 240) +
      inset(STAGES.collect, 76, 0, 170) +
      moved("translate(130 0) scale(-1 1)", inset(squirrel("amelia", "happy"), 2, 104, 124)) +
      inset(squirrel("oliver"), 200, 106, 120) +
      inset(jar(), 122, 150, 78, 86) +
      moved("rotate(14 280 60)", inset(cardPicture("5"), 256, 24, 46, 64)),
  );
