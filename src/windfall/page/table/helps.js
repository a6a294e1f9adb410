// Helps: a child's own, or the whole table's.

/** @type {(table: Pick<import("../base/wire.js").Snapshot, "settings" | "children">, seat: number | null, name: string) => boolean} */
export const hasHelp = ({ settings, children }, seat, name) =>
  Boolean(settings[name]) ||
  children.some((child) => child.seat === seat && child.helps.includes(name));
