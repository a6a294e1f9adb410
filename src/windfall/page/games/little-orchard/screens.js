/** @type {import("../../shared/types.js").Screens} */
export default {};
