// Days and months as a calendar lays them out. A day is written 2026-12-30, and has no time zone.

const WEEK = 7;
const MONDAY = 1;

/** @type {(day: string) => Date} */
const dateOf = (day) => new Date(`${day}T00:00Z`);

/** A number beyond its month or year runs on into the next.
 * @type {(year: number, month: number, day: number) => string} */
const written = (year, month, day) =>
  new Date(Date.UTC(year, month - 1, day)).toISOString().slice(0, 10);

/** @type {(day: string) => number[]} */
const partsOf = (day) => day.split("-").map(Number);

/** @type {(text: string) => boolean} */
export const isDay = (text) => /^2\d{3}-\d\d-\d\d$/.test(text) && daysOn(text, 0) === text;

/** @type {(day: string) => string} */
export const monthOf = (day) => day.slice(0, 7);

/** @type {(day: string, count: number) => string} */
export function daysOn(day, count) {
  const [year, month, number] = partsOf(day);
  return written(year, month, number + count);
}

/** The same day of another month, or that month's last. @type {(day: string, count: number) => string} */
export function monthsOn(day, count) {
  const [year, month, number] = partsOf(day);
  return [written(year, month + count, number), written(year, month + count + 1, 0)].sort()[0];
}

/** From 1 for Monday to 7 for Sunday. Monday in a browser that cannot say. @param {string} locale */
export function firstWeekday(locale) {
  /** @typedef {{firstDay: number}} WeekInfo */
  /** @type {Intl.Locale & {getWeekInfo?: () => WeekInfo, weekInfo?: WeekInfo}} */
  const place = new Intl.Locale(locale);
  return (place.getWeekInfo?.() ?? place.weekInfo)?.firstDay ?? MONDAY;
}

/** @type {(day: string, first: number) => string} */
const startOfWeek = (day, first) => daysOn(day, -((dateOf(day).getUTCDay() - first + WEEK) % WEEK));

/** The whole weeks that a month lies in. @type {(month: string, first: number) => string[][]} */
export function weeksOf(month, first) {
  const weeks = [];
  for (let day = startOfWeek(`${month}-01`, first); monthOf(day) <= month; day = daysOn(day, WEEK))
    weeks.push(Array.from({ length: WEEK }, (_, n) => daysOn(day, n)));
  return weeks;
}

/** Where a key leads in the grid, if anywhere.
 * @type {(day: string, key: string, first: number, rightToLeft: boolean) => string | undefined} */
export function dayAfterKey(day, key, first, rightToLeft) {
  const [right, start] = [rightToLeft ? -1 : 1, startOfWeek(day, first)];
  return {
    ArrowRight: daysOn(day, right),
    ArrowLeft: daysOn(day, -right),
    ArrowDown: daysOn(day, WEEK),
    ArrowUp: daysOn(day, -WEEK),
    Home: start,
    End: daysOn(start, WEEK - 1),
    PageDown: monthsOn(day, 1),
    PageUp: monthsOn(day, -1),
  }[key];
}
