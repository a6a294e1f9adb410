import "./page.mjs";
import assert from "node:assert/strict";
import { test } from "node:test";
import { mended } from "../../src/windfall/page/base/address.js";

const LINKS = {
  home: "#/",
  deal: "#/deal/W4F7K-2M9QX",
  "two deals": "#/deal/W4F7K-2M9QX?then=W2M9Q-X4F7K",
  result: "#/deal/HRV1-4F7K2M-9QX4F7-K2M9QX-4F7K2M-9QX4F7+AU2?by=Zo%C3%AB+%26+Jo+B%2E",
  room: "#/room/0123abcd?key=a-B_c-",
  code: "#/join/BCDFGH",
  class: "#/pupil/0123abcd?key=a-B_c_",
  "host key": "#host=a-B_c-",
  lesson: "#/lesson-table?advanced=true&first=1",
};
const ENDINGS = [...".,;:!?)]>*'\"/…»”。،؟ ", ").", "#_=_"];
/** As a browser would hold it. */
const opened = (hash) => new URL(`http://127.0.0.1/${hash}`).hash;
const encoded = (hash) => `#${encodeURIComponent(hash.slice(1))}`;

for (const [kind, link] of Object.entries(LINKS)) {
  test(`a link is the same after encoding and punctuation: ${kind}`, () => {
    const spellings = [
      link,
      encoded(link),
      encoded(encoded(link)),
      link.replace("&", "&amp;"),
      link.replace(/\?(.*)/, (_, query) => `?${encodeURIComponent(query)}`),
    ];
    for (const spelling of spellings)
      for (const ending of ["", ...ENDINGS])
        assert.equal(mended(opened(spelling + ending)), link, spelling + ending);
  });

  test(`a link's added parameters follow its own: ${kind}`, () => {
    const wanted = `${link}${link.includes("?") ? "&" : "?"}from=chat`;
    for (const spelling of [link, `${link}.`, encoded(link)])
      for (const mark of "?&") assert.equal(mended(`${spelling}${mark}from=chat`), wanted);
  });
}

test("what a value holds stays encoded, and a broken escape is left for its screen to refuse", () => {
  for (const hash of ["#/solve?typed=15%2F18%3F%3D%26+17", "#/play/%2F%E0"])
    assert.equal(mended(hash), hash);
});

test("a result keeps its marks, however the plus before them is written", () => {
  for (const plus of ["%2B", "%20", "\\+", "&#43;", "&plus;"]) {
    const link = `#/deal/HRV1-4F7K2M${plus}A2`;
    assert.equal(mended(`${link}.`), link);
  }
});
