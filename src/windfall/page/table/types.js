// The shapes that pass between the screens and each game's module. `G` is the game's name.

/** @import { Frame, GameName, Games, RaceResult, Snapshot } from "../base/wire.js" */

/** @template {GameName} [G=GameName] @typedef {Games[G]["scene"]} Scene */

/** A table whose game is over, and so has its debrief.
 * @template {GameName} [G=GameName]
 * @typedef {Snapshot<G> & {debrief: Games[G]["debrief"]}} Finished */

/** A player's chance to act.
 * @template {GameName} [G=GameName]
 * @typedef {object} Turn
 * @property {number} seat
 * @property {string[]} legal
 * @property {Games[G]["aids"]} aids
 * @property {(step: string) => void} send
 * @property {(() => void) | null} openHand Set while the seat's hand waits for its owner's tap.
 * @property {() => void} coverHand Turns the hand face down again. It works between turns too.
 */

/** What a board is given to work with.
 * @template {GameName} [G=GameName]
 * @typedef {object} BoardContext
 * @property {import("./stage.js").Stage} stage
 * @property {Snapshot<G>} table
 * @property {Games[G]["pieces"]} pieces
 * @property {(lesson: string) => Promise<void>} teach In a guided game, explains a thing once.
 * @property {(text: string) => void} caption
 */

/** A game's table on the screen. It draws what it is told, and knows no rules.
 * @template {GameName} [G=GameName]
 * @typedef {object} Board
 * @property {(scene: Scene<G>, turn: Turn<G> | null, seat: number | null) => void} draw
 * @property {(before: Scene<G>, frame: Frame<G>, seat: number | null, flourish?: import("./flourish.js").Flourish) => Promise<void>} animate
 * @property {(before: Scene<G>, frame: Frame<G>) => {text: string, fleeting?: boolean}} tell
 * @property {(scene: Scene<G>, turn: Turn<G>) => string} prompt Spoken aloud, so it holds no secret.
 * @property {(scene: Scene<G>, turn: Turn<G>) => string | undefined} [lesson] The guide's lesson for a turn, where that is not its verb.
 * @property {(controller: import("./controller.js").Controller) => Node[]} [tools] Its own buttons for the bar.
 * @property {(scene: Scene<G>, pointing: boolean) => boolean} [helps] Whether what it shows, or the pointing hand, does some of a turn's remembering.
 * @property {string[]} [fidgety] The pieces that may stir while a child thinks.
 * @property {number} [botPause] How long a bot seems to think before each step, in ms.
 * @property {(event: KeyboardEvent) => boolean} [key] True if the board used the key.
 */

/** What a choice on the set-up screen changes.
 * @template {GameName} [G=GameName]
 * @typedef {{options?: Partial<Games[G]["options"]>, settings?: Record<string, boolean>}} Preset */

/** One question on the set-up screen. The first answer is the default.
 * Its `note` is shown short under each answer, and long for all that is chosen.
 * @template {GameName} [G=GameName]
 * @typedef {{key: string, answers: ({key: string, picture?: string} & Preset<G>)[], note?: (options: object) => Promise<Note>}} Question */

/** @typedef {(length: "short" | "long") => string} Note */

/** @template {GameName} [G=GameName]
 * @typedef {G extends GameName ? keyof Games[G]["options"] : never} OptionName */

/** @typedef {Pick<import("../base/wire.js").PastGame, "seats" | "over" | "scores" | "winners"> & {marks?: import("../base/wire.js").Marks}} Standing */

/** A game's page module: its folder's index.js. Beside it is cover.js.
 * @template {GameName} [G=GameName]
 * @typedef {object} GameModule
 * @property {boolean} forChildren
 * @property {string} [home] Where its player goes on leaving a table, if it has a home of its own.
 * @property {(frame: Frame<G>) => Frame<G>} [conceal] In a game with hands, takes this seat's secrets out.
 * @property {Question<G>[]} questions Asked in pictures.
 * @property {OptionName<G>[]} numbers Options for grown-ups to type.
 * @property {Record<string, Preset<G> & {unless?: OptionName<G>}>} switches Tick boxes for grown-ups, each on offer `unless` that option is on. The game's helps come before them.
 * @property {Preset<G>} guided
 * @property {{picture: string, sound: Parameters<typeof import("../base/sound.js").play>[0]}} [contest] What the children do before each game, to settle who starts.
 * @property {() => Promise<(table: Snapshot<G>) => HTMLElement>} [loadSheet] A finished game's page for a teacher to print.
 * @property {(result: RaceResult<G>, pieces: Games[G]["pieces"]) => {drawing: string, text: string}} [raceResult] How one racer's game ended.
 * @property {(standing: Standing) => string} [outcome] How it stands or ended, if scores alone do not say.
 * @property {(game: import("../base/wire.js").PastGame<G>, usual: Games[G]["options"]) => string[]} [labels] What sets a past game apart from a usual one.
 * @property {() => Record<string, string[]>} rules The pictures for each paragraph of the rules.
 * @property {(controller: import("./controller.js").Controller) => Promise<() => void>} [stakesLine] Puts what the game is played for in the bar, and gives a way to bring that up to date.
 * @property {(game: Pick<Snapshot, "id" | "over" | "lobby" | "marks">, act: "hint" | "undo" | "export" | "delete") => Promise<boolean>} [mayMark] Asks first, if this would cost a ranked attempt.
 * @property {() => Promise<(context: BoardContext<G>) => Board<G>>} loadBoard A large board can wait until there is a table.
 * @property {(table: Finished<G>, signal: AbortSignal, atOnce?: boolean) => Ending} ending `atOnce` is for someone who has come back to it.
 */

/** What a game shows at its end. A room leaves out `main`, `offer`, `extras` and `links`.
 * @typedef {object} Ending
 * @property {string} title
 * @property {(Node | string)[]} body
 * @property {string} [kind] CSS classes for its dialog.
 * @property {{label: string, picture: string, options: Record<string, number>}} [offer] Another game with other options.
 * @property {(Node | false)[]} [extras] More picture buttons beside Play again.
 * @property {(Node | false)[]} [links] Small buttons for grown-ups.
 * @property {Promise<unknown>} [told] If the result takes time to tell, the buttons wait for this.
 * @property {HTMLElement | false} [main] Takes the place of Play again, which joins the links.
 * @property {string} [again] What Play again is called.
 * @property {string} [next] Where it leads, if not to a rematch.
 */

export {};
