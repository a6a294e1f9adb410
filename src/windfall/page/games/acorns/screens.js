/** @type {import("../../shared/types.js").Screens} */
export default {
  debrief: () => import("./debrief.js"),
};
