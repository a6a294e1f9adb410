// The shapes that pass between the server, the screens and each game's module.

/** @typedef {{name: string, bot: string, character: string}} Seat */
/** @typedef {{undos: number, practice: boolean, assisted: boolean, attempt: number, known: boolean, claimed: boolean}} Marks */

/** One state of a game, with the step that led to it as this seat saw it.
 * @template [Scene=any]
 * @typedef {{number: number, step: string, mover: number | null, scene: Scene}} Frame */

/** What the server says of a table, for one seat.
 * @typedef {object} Snapshot
 * @property {string} id
 * @property {string} game
 * @property {string} room
 * @property {number} version
 * @property {boolean} over
 * @property {string[]} legal
 * @property {{seat: number | null, options: any, history: string[], scores: number[], winners: number[], scene: any}} view
 * @property {number | null} mover
 * @property {Seat[]} seats
 * @property {Record<string, boolean>} settings
 * @property {Marks} marks
 * @property {boolean} can_undo
 * @property {any} aids
 * @property {any} debrief
 * @property {Frame[]} frames
 */

/** A player's chance to act.
 * @typedef {object} Turn
 * @property {number} seat
 * @property {string[]} legal
 * @property {any} aids
 * @property {(step: string) => void} send
 * @property {(() => void) | null} openHand Set while the seat's hand waits for its owner's tap.
 */

/** What a board is given to work with.
 * @typedef {object} Setting
 * @property {import("./stage.js").Stage} stage
 * @property {Snapshot} table
 * @property {any} pieces
 * @property {(lesson: string) => Promise<void>} teach In a guided game, explains a thing once.
 * @property {(text: string) => void} caption
 */

/** A game's table on the screen. It draws what the server says, and knows no rules.
 * @template [Scene=any]
 * @typedef {object} Board
 * @property {(scene: Scene, turn: Turn | null, seat: number | null) => void} draw
 * @property {(before: Scene, frame: Frame<Scene>, seat: number | null) => Promise<void>} animate
 * @property {(before: Scene, frame: Frame<Scene>) => {text: string, fleeting?: boolean}} tell
 * @property {(scene: Scene, turn: Turn) => string} prompt Spoken aloud, so it holds no secret.
 * @property {(director: import("./director.js").Director) => Node[]} [tools] Its own buttons for the bar.
 * @property {(event: KeyboardEvent) => boolean} [key] True if the board used the key.
 */

/** What a choice on the set-up screen changes. @typedef {{options?: object, settings?: object}} Preset */

/** One question on the set-up screen. The first answer is the default.
 * Its `note` is shown short under each answer, and long for all that is chosen.
 * @typedef {{key: string, answers: {key: string, picture?: string, options?: object}[], note?: (options: object) => Promise<{short: string, long: string}>}} Question */

/** A game's page module.
 * @typedef {object} GameModule
 * @property {boolean} forChildren
 * @property {(frame: Frame) => Frame} [conceal] In a game with hands, takes this seat's secrets out.
 * @property {[number, number]} seats The fewest and the most.
 * @property {Question[]} questions Asked in pictures.
 * @property {{key: string, least: number, most: number}[]} numbers Options for grown-ups to type.
 * @property {Record<string, Preset & {unless?: string}>} switches Tick boxes for grown-ups, each on offer `unless` that option is on.
 * @property {Preset} guided
 * @property {(ids: string[]) => string} [printable] The address of finished games' pages for a teacher.
 * @property {(scene: any, pieces: any) => string} [still] A picture of a finished game, for a race's results.
 * @property {() => Node[]} [more] Further things to do, for the set-up screen.
 * @property {() => Record<string, string[]>} rules The pictures for each paragraph of the rules.
 * @property {(setting: Setting) => Board} board
 * @property {(table: Snapshot, signal: AbortSignal) => Ending} ending
 */

/** @typedef {{title: string, body: (Node | string)[], links?: Node[], again?: string, next?: string}} Ending */

/** @typedef {{root: HTMLElement, path: string[], query: URLSearchParams, signal: AbortSignal}} Visit */

export {};
