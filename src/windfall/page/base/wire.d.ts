// Written by scripts/page_types.py. Change the Python, then run `make format`.

export type GameName = keyof Games;

export type Games = {
  "little-orchard": { options: LittleOrchardOptions; scene: Garden; pieces: Record<string, unknown>; aids: Record<string, unknown>; debrief: GardenDebrief };
  "orchard": { options: OrchardOptions; scene: OrchardScene; pieces: OrchardPieces; aids: OrchardAids; debrief: OrchardDebrief };
  "acorns": { options: AcornsOptions; scene: AcornsScene; pieces: Record<string, unknown>; aids: AcornsAids; debrief: AcornsDebrief };
};

export type Operations = {
  add_bot: { arguments: { lobby_id: string; bot: string; character?: string }; answer: Created };
  add_child: { arguments: { name?: string; character?: string }; answer: Child };
  add_player: { arguments: { name?: string }; answer: Person };
  add_results: { arguments: { data: Blob; league_id?: string | null }; answer: AddedResults };
  add_table_code: { arguments: { lesson_id: string; code: string }; answer: TypedCode };
  add_thing: { arguments: { child_id: string; number: number; kind: string; stretch: number; x: number; y: number }; answer: null };
  adopt_player: { arguments: { name: string; progress: Record<string, string>; chosen?: boolean }; answer: Person };
  answer_question: { arguments: { class_id: string; round_number: number; choice: string }; answer: PupilsQuestion };
  back_up: { arguments: Record<string, never>; answer: Download };
  best_line: { arguments: { table_id: string; search?: boolean }; answer: BestLine<GameName> };
  change_child: { arguments: { child_id: string; name?: string | null; character?: string | null; helps?: string[] | null; levels?: Record<string, Record<string, unknown>> | null }; answer: Child };
  check_backup: { arguments: { data: Blob }; answer: BackupCheck };
  check_host: { arguments: Record<string, never>; answer: HostCheck };
  check_kept_copy: { arguments: { path: string }; answer: BackupCheck };
  childs_remembering: { arguments: { child_id: string }; answer: Remembering };
  choose_player: { arguments: { person_id: string; name?: string | null }; answer: Person };
  close_lobby: { arguments: { lobby_id: string; keep_games?: boolean }; answer: null };
  count_hands: { arguments: { lesson_id: string; round_number: number; choice: string; hands: number }; answer: null };
  deal_to_table: { arguments: { pupils: number; options?: Record<string, unknown> | null; lesson_id?: string }; answer: OpenedTable };
  delete_league: { arguments: { league_id: string; pasted?: boolean }; answer: null };
  delete_person: { arguments: { person_id: string }; answer: null };
  delete_safety_copies: { arguments: { copies: string[] }; answer: null };
  delete_season: { arguments: { season_id: string }; answer: null };
  delete_table: { arguments: { table_id: string }; answer: null };
  draw_link: { arguments: { link: string }; answer: DrawnLink };
  experts_line: { arguments: { table_id: string }; answer: ExpertsLine };
  export_class: { arguments: { class_id: string }; answer: Download };
  export_lesson: { arguments: { lesson_id: string }; answer: Download };
  export_record: { arguments: { table_id: string }; answer: Download };
  export_standings: { arguments: { league_id: string }; answer: Download };
  export_statistics: { arguments: Record<string, never>; answer: Download };
  find_lobby: { arguments: { code: string }; answer: FoundLobby };
  forget_puzzles: { arguments: Record<string, never>; answer: null };
  game_odds: { arguments: { name: string; set?: string[] }; answer: OddsByMemory };
  hints: { arguments: { table_id: string; version: number; seat?: number }; answer: Hints };
  import_record: { arguments: { data: Blob }; answer: Imported };
  import_season: { arguments: { data: Blob; name?: string }; answer: ImportedSeason };
  invite_tables: { arguments: { lesson_id: string }; answer: Invitation };
  join_class: { arguments: { class_id: string; token: string; name?: string; pupil_id?: string | null }; answer: PupilView };
  join_lobby: { arguments: { lobby_id: string; token: string; name?: string; character?: string; member_id?: string | null }; answer: OwnMember };
  judge_step: { arguments: { steps: string[]; cards: number; step: string; pieces?: Record<string, unknown> | null }; answer: Judgement };
  leave_lobby: { arguments: { lobby_id: string }; answer: null };
  list_children: { arguments: { called?: string | null }; answer: Children };
  list_classes: { arguments: Record<string, never>; answer: ClassList<GameName> };
  list_games: { arguments: Record<string, never>; answer: Record<string, GameFacts<GameName>> };
  list_kept_copies: { arguments: Record<string, never>; answer: KeptCopies };
  list_leagues: { arguments: { code?: string | null }; answer: LeagueList };
  list_lobbies: { arguments: Record<string, never>; answer: LobbyList<GameName> };
  list_names: { arguments: { class_id: string; names: string[] }; answer: null };
  list_players: { arguments: Record<string, never>; answer: Players };
  list_puzzles: { arguments: Record<string, never>; answer: Puzzles };
  list_rounds: { arguments: { lobby_id: string }; answer: RoomRounds<GameName> };
  list_safety_copies: { arguments: { about: string }; answer: SafetyCopies };
  list_seasons: { arguments: Record<string, never>; answer: SeasonList };
  list_tables: { arguments: { limit?: number; offset?: number }; answer: History<GameName> };
  look: { arguments: { table_id: string; seat?: number | null; since?: number | null }; answer: Snapshot<GameName> };
  look_as_pupil: { arguments: { class_id: string }; answer: PupilView };
  look_at_class: { arguments: { class_id: string }; answer: ClassDescription<GameName> };
  look_at_league: { arguments: { league_id: string; clock?: string }; answer: LeagueView };
  look_at_lesson: { arguments: { lesson_id: string }; answer: LessonState };
  look_at_month: { arguments: { month: string; clock?: string }; answer: Month };
  look_at_question: { arguments: { class_id: string; round_number: number }; answer: PupilsQuestion };
  look_at_season: { arguments: { season_id: string }; answer: Season };
  look_at_today: { arguments: { clock?: string }; answer: Today };
  look_in: { arguments: { lobby_id: string }; answer: RoomDescription<GameName> };
  losses: { arguments: Record<string, never>; answer: Losses };
  make_league: { arguments: { name?: string; month?: string | null; fresh?: number | null; season_id?: string | null; deals?: string | null; unseen?: boolean }; answer: Created };
  make_season: { arguments: { name: string; difficulty: string; deals: number }; answer: Created };
  make_wish: { arguments: { child_id: string; kind: string }; answer: null };
  move_pupil: { arguments: { class_id: string; pupil_id: string; table: number; swap?: string | null }; answer: null };
  move_thing: { arguments: { child_id: string; number: number; stretch: number; x: number; y: number }; answer: null };
  new_pairing_code: { arguments: Record<string, never>; answer: PairingCode };
  note_ending: { arguments: { table_id: string; clock: string }; answer: Stakes };
  note_help: { arguments: { table_id: string; version: number; seat?: number | null }; answer: null };
  note_puzzle: { arguments: { puzzle: string; event: "solved" | "tried" | "shown" }; answer: null };
  open_class: { arguments: { name?: string; options?: Record<string, unknown> | null }; answer: OpenedLobby };
  open_lesson: { arguments: { name?: string; older?: boolean }; answer: OpenedLobby };
  open_room: { arguments: { game: string; options?: Record<string, unknown> | null; settings?: Record<string, boolean> | null }; answer: OpenedLobby };
  open_table: { arguments: { game: string; seats: (Partial<Record<"name" | "bot" | "character", string | null>>)[]; options?: Record<string, unknown> | null; settings?: Record<string, boolean> | null; deal?: string | null; children?: (string | null)[] | null; youngest?: number | null }; answer: OpenedTable };
  optimal_line: { arguments: { table_id: string }; answer: OptimalLine };
  optimum: { arguments: { code: string }; answer: Optimum };
  own_member: { arguments: { lobby_id: string }; answer: OwnMember };
  own_puzzle: { arguments: { table_id: string; number: number }; answer: Puzzle };
  pairing: { arguments: Record<string, never>; answer: Pairing };
  par: { arguments: { code: string }; answer: Par };
  parting: { arguments: { code: string }; answer: FoundParting };
  pause_class: { arguments: { class_id: string; paused: boolean }; answer: null };
  persons_games: { arguments: { person_id: string }; answer: PersonsGames };
  play_season: { arguments: { season_id: string }; answer: Created };
  position: { arguments: { steps: string[]; cards: number; pieces?: Record<string, unknown> | null }; answer: OpenPosition };
  prepare_coach: { arguments: Record<string, never>; answer: Readiness };
  puzzle: { arguments: { level: string; number: number }; answer: Puzzle };
  read_deal: { arguments: { deal: string; unseen?: boolean }; answer: DealCodes };
  release_member: { arguments: { lobby_id: string; member_id: string; bot?: boolean }; answer: null };
  rematch: { arguments: { table_id: string; options?: Record<string, unknown> | null }; answer: OpenedTable };
  remove_from_league: { arguments: { league_id: string; name: string }; answer: null };
  remove_member: { arguments: { lobby_id: string; member_id: string }; answer: null };
  remove_table_code: { arguments: { lesson_id: string; code: string }; answer: null };
  rename_league: { arguments: { league_id: string; name: string }; answer: null };
  rename_member: { arguments: { lobby_id: string; member_id: string; name: string }; answer: null };
  restore: { arguments: { data: Blob }; answer: Restored };
  restore_kept_copy: { arguments: { path: string }; answer: Restored };
  retry: { arguments: { table_id: string; steps: number }; answer: OpenedTable };
  review: { arguments: { table_id: string }; answer: GameReview };
  review_next: { arguments: Record<string, never>; answer: Losses };
  round_report: { arguments: { class_id: string; round_number: number }; answer: RoundReport };
  round_tables: { arguments: { class_id: string; round_number: number }; answer: RoundTables };
  scoreboard: { arguments: { code: string }; answer: Scoreboard };
  seat_latecomer: { arguments: { class_id: string; pupil_id: string; table?: number | null }; answer: null };
  shuffle_class: { arguments: { class_id: string }; answer: null };
  solve: { arguments: { deal: string; search?: boolean }; answer: BestLine<GameName> };
  solve_more: { arguments: Record<string, never>; answer: Statistics };
  stakes: { arguments: { table_id: string; clock?: string }; answer: Stakes };
  start_game: { arguments: { lobby_id: string; first?: number | null }; answer: StartedGame };
  start_round: { arguments: { class_id: string; number: number; options?: Record<string, unknown> | null }; answer: null };
  statistics: { arguments: { clock?: string }; answer: Statistics };
  table_code: { arguments: { table_id: string }; answer: ShownCode };
  take_step: { arguments: { table_id: string; version: number; step: string; seat?: number | null; since?: number | null }; answer: Snapshot<GameName> };
  talk_it_over: { arguments: { class_id: string; round_number: number }; answer: null };
  undo: { arguments: { table_id: string; version: number }; answer: Snapshot<GameName> };
  use_pairing_code: { arguments: { code: string }; answer: PairingLink };
  visit_garden: { arguments: { child_id: string }; answer: ChildsGarden };
  write_standings: { arguments: { league_id: string; unnamed?: string }; answer: WrittenStandings };
};

export type Feeds = {
  watch_as_pupil: { arguments: { class_id: string }; answer: PupilView };
  watch_changes: { arguments: Record<string, never>; answer: Changed };
  watch_class: { arguments: { class_id: string }; answer: ClassDescription<GameName> };
  watch_report: { arguments: { class_id: string; round_number: number }; answer: RoundReport };
  watch_room: { arguments: { lobby_id: string }; answer: RoomDescription<GameName> };
  watch_table: { arguments: { table_id: string; seat?: number | null; since?: number }; answer: Snapshot<GameName> };
};

export type Account = {
  savings: number[];
  saves: number;
  saved: number;
  eaten: number;
  shared: number;
  given: number;
  received: number;
  lost: number;
  ate_more: number;
  grandpas: number;
  bears: number;
};

export type AcornsAids = {
  tip?: string;
};

export type AcornsDebrief = {
  accounts: Account[];
  starts_next: number;
};

export type AcornsOptions = {
  players: number;
  first: number;
  advanced: boolean;
  ending: string;
  ones: number;
  twos: number;
  fives: number;
  fair_start: boolean;
};

export type AcornsScene = {
  phase: "deal" | "save" | "eat" | "grandpa" | "give" | "share" | "collect" | "refill" | "over";
  player: number;
  waiting: number[];
  hand: string[] | null;
  hand_sizes: number[];
  saved: string[][];
  savings: number[];
  discards: string[];
  tree_size: number;
  caught: number | null;
};

export type AddedResults = {
  results: FoundResult[];
  unread: Unread[];
  league: string | null;
  outside: number | null;
};

export type BackupCheck = {
  backup: Holdings;
  here: Holdings;
  damaged: number;
};

export type BestLine<G extends GameName = GameName> = {
  score: number | null;
  proved?: boolean;
  steps?: string[];
  line?: Snapshot<G>;
};

export type BoardLine = {
  id: string | null;
  place: number;
  name: string;
  score: number;
  tokens: number;
  dice: number;
  marks: Marks;
  second: boolean;
};

export type Branch = {
  id: string;
  name: string;
  score: number;
  scene: OrchardScene;
};

export type Card = {
  colour: string;
  number: number;
};

export type Changed = {
  times: number;
};

export type Child = {
  id: string;
  name: string;
  label: string;
  character: string;
  helps: string[];
  levels: Record<string, Record<string, unknown>>;
  finished: Record<string, number>;
};

export type Children = {
  children: Child[];
  damaged: Person[];
};

export type ChildsGarden = {
  child: Child;
  things: number;
  placed: Thing[];
  gifts: Ware[];
  jar: Jar;
  unfinished: Record<string, string>;
};

export type Choice = {
  step: string;
  expected: number;
};

export type ClassDescription<G extends GameName = GameName> = {
  id: string;
  name: string;
  game: G;
  code: string;
  date: string;
  options: Record<string, unknown>;
  phase: "waiting" | "playing" | "over";
  paused: boolean;
  pupils: PupilLine[];
  tables: ClassTable[];
  rounds: RoundLine[];
  shared: boolean;
  address: string;
  qr: string[];
};

export type ClassGame = {
  id: string;
  over: boolean;
  progress: number;
  seats: ClassSeat[];
  first: number;
  mover: number | null;
};

export type ClassList<G extends GameName = GameName> = {
  classes: ClassState<G>[];
  damaged: OpenedLobby[];
};

export type ClassSeat = {
  pupil: string;
  name: string;
  bot: string;
  character: string;
};

export type ClassState<G extends GameName = GameName> = {
  id: string;
  name: string;
  game: G;
  code: string;
  date: string;
  options: Record<string, unknown>;
  phase: "waiting" | "playing" | "over";
  paused: boolean;
  pupils: PupilLine[];
  tables: ClassTable[];
  rounds: RoundLine[];
};

export type ClassTable = {
  number: number;
  pupils: string[];
  game: ClassGame | null;
};

export type Classmate = {
  id: string;
  number: number;
  name: string;
  label: string;
};

export type Comparison = {
  behind: number;
  standing: "best" | "equal" | "close" | "worse";
  reason: Reason | null;
};

export type Created = {
  id: string;
};

export type DailyGame = {
  day: string;
  code: string;
  streak: number;
  late: boolean;
};

export type DamagedGame = {
  id: string;
  game: string;
  updated: number;
  over: boolean;
  lobby: string;
  uninstalled?: true;
  damaged: true;
};

export type DamagedLobby = {
  id: string;
  code: string;
  is_class: boolean;
  damaged: true;
  uninstalled?: string;
};

export type DamagedSeason = {
  id: string;
  name: string;
  deals: SeasonDeal[];
  playing: string | null;
  reached: number;
  barrows: number;
  over: boolean;
  damaged: true;
};

export type DatedDeal = {
  code: string | null;
  playing: boolean;
  score: number | null;
  table_id: string | null;
};

export type Day = {
  code: string | null;
  playing: boolean;
  score: number | null;
  table_id: string | null;
  day: string;
  late: boolean;
};

export type DealCodes = {
  codes: string[];
  pair: boolean;
  unread: number[];
};

export type Download = {
  name: string;
  media_type: string;
  data: Blob;
};

export type DrawnLink = {
  qr: string[];
};

export type ExpertsLine = {
  line: PlayedLine | null;
};

export type FoundLobby = {
  id: string;
  token: string;
  is_class: boolean;
  is_lesson: boolean;
};

export type FoundParting = {
  parting: Parting | null;
};

export type FoundResult = {
  name: string;
  score: number;
  deal: string | null;
  outcome: "added" | "same" | "no_deal";
};

export type Frame<G extends GameName = GameName> = {
  number: number;
  step: string;
  mover: number | null;
  scene: Games[G]["scene"];
};

export type GameFacts<G extends GameName = GameName> = {
  bots: string[];
  usual_bot: string;
  helps: string[];
  options: Games[G]["options"];
  ranges: Record<string, Range>;
  seats: Range;
  pieces: Games[G]["pieces"];
};

export type GameReview = {
  score: number;
  turns: ReviewedTurn[];
  cards: number;
  steps: string[];
  end: OrchardScene;
};

export type Gap = {
  choices: number;
  unknown: number;
};

export type Garden = {
  phase: "roll" | "flip" | "show" | "won" | "lost";
  player: number;
  hops: number;
  kept: Card[][];
  seen: Sighting[];
  die: string | null;
  turned: Card | null;
};

export type GardenDebrief = {
  turns: number;
  tests: number;
  remembered: number;
  pickers: number[];
  seats: SeatMemory[];
};

export type Habit = {
  kind: "points" | "token" | "rot" | "held" | "reach" | "dice" | "fit" | "none";
  turns: number;
  lost: number;
};

export type Hints = {
  hints: Choice[];
  comparisons: Comparison[];
  fitted_to_box?: boolean;
};

export type History<G extends GameName = GameName> = {
  tables: (PastGame<G> | DamagedGame)[];
};

export type Holdings = {
  games: number;
  children: number;
  players: number;
  seasons: number;
  leagues: number;
  rooms: number;
  classes: number;
  lessons: number;
  last_played: number | null;
};

export type HostCheck = {
  host: boolean;
};

export type Imported = {
  id: string;
  over: boolean;
  deal: string | null;
  outcome: "added" | "same" | "earlier" | "updated";
};

export type ImportedSeason = {
  id: string;
  added: boolean;
  unread_columns: string[];
  unread_worksheets: string[];
};

export type Invitation = {
  shared: boolean;
  address: string;
  qr: string[];
};

export type Jar = {
  acorns: number;
  fresh: number;
  wish: string | null;
  wishes: Ware[];
  treats: Ware[];
};

export type Judgement = {
  played: Choice;
  expert: Choice;
  lost: number;
  mistake: boolean;
  reason: Reason | null;
  after: Record<string, OrchardScene>;
};

export type KeptCopies = {
  kept: KeptCopy[];
};

export type KeptCopy = {
  path: string;
  before: string;
  made: number;
};

export type LeagueDeal = {
  code: string | null;
  day: string | null;
  mine: Prospect;
  optimum: number | null;
};

export type LeagueLine = {
  place: number;
  name: string;
  total: number;
  tokens: number;
  dice: number;
  games: number;
  scores: (number | null)[];
  mine: boolean;
  pasted: boolean;
};

export type LeagueList = {
  leagues: ListedLeague[];
};

export type LeagueView = {
  id: string;
  name: string;
  month: string | null;
  code: string;
  deals: LeagueDeal[];
  standings: LeagueLine[];
  apart: LineApart[];
  pasted: number;
};

export type LessonRound = {
  codes: string[];
  report: RoundReport;
};

export type LessonState = {
  id: string;
  code: string;
  name: string;
  date: string;
  older: boolean;
  rounds: LessonRound[];
};

export type LineApart = {
  name: string;
  deal: number;
  score: number;
  marks: Marks;
  reason: "marked" | "nameless" | "second";
};

export type LineTurn = {
  number: number;
  step: string;
  gain: number;
  after: OrchardScene;
};

export type ListedLeague = {
  id: string;
  name: string;
  month: string | null;
  deals: number;
};

export type LittleOrchardOptions = {
  players: number;
  first: number;
  path: number;
  head_start: number;
};

export type LobbyLine<G extends GameName = GameName> = {
  id: string;
  code: string;
  kind: "room" | "race" | "class" | "lesson";
  game: G;
  name: string;
  date: string;
  phase: "waiting" | "playing" | "over";
  paused: boolean;
  round: number;
  members: number;
};

export type LobbyList<G extends GameName = GameName> = {
  lobbies: (LobbyLine<G> | DamagedLobby)[];
};

export type Losses = {
  lost: number[];
  habits: Habit[];
  unreviewed: number;
};

export type Marks = {
  undos: number;
  practice: boolean;
  assisted: boolean;
  attempt: number;
  known: boolean;
  claimed: boolean;
};

export type Mistake = {
  table_id: string;
  number: number;
  lost: number;
  finished: number;
};

export type Month = {
  today: string;
  streak: number;
  days: Day[];
  monthly: DatedDeal;
};

export type Odds = {
  win: number;
  turns: number;
};

export type OddsByMemory = {
  none: Odds;
  perfect: Odds;
};

export type OpenPosition = {
  scene: OrchardScene;
  legal: string[];
  previews: Record<string, Preview>;
};

export type OpenedLobby = {
  id: string;
  code: string;
};

export type OpenedTable = {
  id: string;
  seats: SeatToken[];
};

export type OptimalLine = {
  line: PlayedLine | null;
  proved: boolean;
  gap: Gap | null;
};

export type Optimum = {
  score: number;
  proved: boolean;
};

export type OrchardAids = {
  previews: Record<string, Preview>;
};

export type OrchardDebrief = {
  grade: number;
  tokens: number;
  dice: number;
  code: string | null;
  turns: TurnGrowth[];
  second_game: boolean;
};

export type OrchardOptions = {
  cards: number;
  deck?: string;
  dice?: number;
  tokens?: number;
};

export type OrchardPieces = {
  cards: Record<number, string[][]>;
};

export type OrchardScene = {
  phase: "draw" | "place" | "die" | "over";
  trees: Tree[];
  wanting: Tree[];
  laid: Placement[];
  hand: number[];
  drawn: number[];
  to_draw: number;
  dice_left: number[];
  tokens_left: number;
  score: number;
  pieces?: Pieces;
};

export type OwnMember = {
  id: string;
  device: string;
};

export type Pairing = {
  shared: boolean;
  qr: string[];
};

export type PairingCode = {
  code: string;
  minutes: number;
};

export type PairingLink = {
  link: string;
};

export type Par = {
  score: number;
};

export type Parting = {
  turn: number | null;
  leading: boolean;
  mine: Branch;
  theirs: Branch;
};

export type PastGame<G extends GameName = GameName> = {
  id: string;
  game: string;
  updated: number;
  over: boolean;
  lobby: string;
  uninstalled?: true;
  round: PlayedIn | null;
  seats: ShownSeat[];
  options: Games[G]["options"];
  settings: Record<string, boolean>;
  marks: Marks;
  shared: boolean;
  spoiler: boolean;
  racing: boolean;
  scores: number[];
  winners: number[];
};

export type Person = {
  circle: string;
  name: string;
  label: string;
  character: string;
  helps: string[];
  id: string;
};

export type PersonsGames = {
  games: number;
  shared: number;
  shared_with: Person[];
};

export type PictureQuestion = {
  name: "found" | "friend";
  choices: string[];
};

export type Pieces = {
  deck: string;
  dice: number;
  tokens: number;
};

export type Placement = {
  card: number;
  row: number;
  column: number;
  turn: number;
};

export type PlayedIn = {
  number: number;
  is_class: boolean;
  name: string;
};

export type PlayedLine = {
  steps: string[];
  turns: LineTurn[];
  end: OrchardScene;
};

export type Players = {
  current: Person;
  players: Person[];
};

export type Preview = {
  gain: number;
  raised: Tree[];
  rotted: Tree[];
  wanting: Tree[];
};

export type Prospect = {
  playing: string | null;
  attempts: number;
  known: boolean;
  played: boolean;
};

export type PupilLine = {
  id: string;
  number: number;
  name: string;
  label: string;
  character: string;
  bot: string;
  is_bot: boolean;
  vacant: boolean;
  device: string;
  table: number;
  connected: boolean;
  idle: boolean;
  late: boolean;
};

export type PupilView = {
  id: string;
  name: string;
  paused: boolean;
  asked: boolean;
  round: number;
  full: boolean;
  vacant: Classmate[];
  pupil: Classmate | null;
  table: number;
  tablemates: Tablemate[];
  game: PupilsGame | null;
};

export type PupilsGame = {
  id: string;
  seat: number;
  table: number;
};

export type PupilsQuestion = {
  question: PictureQuestion;
  chosen: string | null;
};

export type Puzzle = {
  steps: string[];
  cards: number;
  position: OpenPosition;
  answer: ShownStep;
  other: ShownStep;
  reason: Reason;
};

export type PuzzleLevel = {
  level: string;
  count: number;
};

export type Puzzles = {
  progress: Record<string, "first" | "later" | "tried" | "shown">;
  levels: PuzzleLevel[];
  mistakes: Mistake[];
  unreviewed: number;
};

export type RaceResult<G extends GameName = GameName> = {
  place: number;
  ranked: boolean;
  score: number;
  seat: ShownSeat;
  scene: Games[G]["scene"];
  debrief: Partial<Games[G]["debrief"]>;
};

export type Range = {
  least: number;
  most: number;
};

export type Readiness = {
  ready: boolean;
};

export type Reason = {
  kind: "points" | "token" | "rot" | "held" | "reach" | "dice" | "fit" | "none";
  values: Record<string, number | string>;
  trees: TreeSpot[];
};

export type Remembering = {
  total: Tally;
  helped: number;
  helped_turns: number;
  spells: Tally[];
  standing: "too_few" | "like_luck" | "above_luck";
  change: "too_few" | "unclear" | "better" | "worse";
};

export type Restored = {
  games: number;
};

export type ReviewedTurn = {
  played: Choice;
  expert: Choice;
  lost: number;
  mistake: boolean;
  reason: Reason | null;
  after: Record<string, OrchardScene>;
  number: number;
  scene: OrchardScene;
  previews: Record<string, Preview | null>;
};

export type RoomDescription<G extends GameName = GameName> = {
  shared: boolean;
  address: string;
  qr: string[];
  id: string;
  game: G;
  code: string;
  race: boolean;
  capacity: number;
  phase: "waiting" | "playing" | "over";
  round: number;
  table: string;
  members: RoomMember[];
  results: RaceResult<G>[] | null;
};

export type RoomMember = {
  id: string;
  number: number;
  name: string;
  label: string;
  character: string;
  bot: string;
  is_bot: boolean;
  vacant: boolean;
  device: string;
  table?: string;
  seat?: number;
  over?: boolean;
  moving?: boolean;
  turns?: number;
  score?: number;
};

export type RoomRound<G extends GameName = GameName> = {
  number: number;
  over: boolean;
  tables: string[];
  results: RaceResult<G>[] | null;
};

export type RoomRounds<G extends GameName = GameName> = {
  game: G;
  rounds: RoomRound<G>[];
};

export type RoundFigures = {
  savings: number[];
  began: number;
  saved: number;
  eaten: number;
  shared: number;
  given: number;
  lost: number;
  kept: number;
};

export type RoundLine = {
  number: number;
  options: Record<string, unknown>;
  date: string;
};

export type RoundReport = {
  round: number;
  advanced: boolean;
  tables: number;
  finished: number;
  figures: RoundFigures;
  finished_before: number;
  figures_before: RoundFigures;
  savings_before: number[];
  talking_points: TalkingPoint[];
  question: PictureQuestion;
  answers: Record<string, number>;
  pupils: number;
};

export type RoundTable = {
  number: number;
  id: string | null;
  pupils: (number | null)[];
};

export type RoundTables = {
  date: string;
  tables: RoundTable[];
};

export type SafetyCopies = {
  copies: string[];
};

export type Scoreboard = {
  code: string;
  cards: number[] | null;
  ranked: BoardLine[];
  others: BoardLine[];
  mine: Prospect;
  own: string | null;
};

export type Season = {
  id: string;
  name: string;
  deals: SeasonDeal[];
  playing: string | null;
  reached: number;
  barrows: number;
  over: boolean;
};

export type SeasonDeal = {
  target: number;
  highest: number | null;
  scores: (number | null)[];
  code: string | null;
};

export type SeasonGame = {
  id: string;
  number: number;
  target: number;
  highest: number | null;
  barrows: number;
  outcome: SeasonOutcome | null;
};

export type SeasonList = {
  seasons: (Season | DamagedSeason)[];
};

export type SeasonOutcome = {
  reached: boolean;
  record: boolean;
  barrows: number;
  season: "goes_on" | "won" | "lost";
};

export type SeatMemory = {
  tests: number;
  remembered: number;
  luck: number;
  helped: number;
  verdict: "untested" | "unproven" | "growing" | "good" | "perfect";
};

export type SeatToken = {
  token: string | null;
};

export type SeatView<G extends GameName = GameName> = {
  seat: number | null;
  options: Games[G]["options"];
  history: string[];
  turn: number | null;
  actor: number | null;
  scores: number[];
  winners: number[];
  scene: Games[G]["scene"];
};

export type SeatedChild = {
  seat: number;
  id: string;
  helps: string[];
  label: string;
  character: string;
};

export type ShownCode = {
  code: string;
};

export type ShownSeat = {
  name: string;
  bot: string;
  character: string;
  label: string;
};

export type ShownStep = {
  step: string;
  scene: OrchardScene;
};

export type Sighting = {
  card: Card;
  back: string;
};

export type Snapshot<G extends GameName = GameName> = {
  id: string;
  game: G;
  version: number;
  over: boolean;
  legal: string[];
  view: SeatView<G>;
  mover: number | null;
  seats: ShownSeat[];
  children: SeatedChild[];
  settings: Record<string, boolean>;
  marks: Marks;
  can_undo: boolean;
  aids: Games[G]["aids"];
  lobby: string;
  followed_by: string;
  debrief: Partial<Games[G]["debrief"]>;
  frames?: Frame<G>[];
};

export type Stakes = {
  shared: boolean;
  first_attempt: string | null;
  last_played: string;
  daily: DailyGame | null;
  season: SeasonGame | null;
  result_code: string | null;
};

export type StartedGame = {
  tables: string[];
};

export type Statistics = {
  games: number;
  mean: number | null;
  best: number | null;
  grades: number[];
  recent: number[];
  share: number | null;
  unsolved: number;
  streak: number;
};

export type Tablemate = {
  id: string;
  number: number;
  name: string;
  label: string;
  character: string;
};

export type TalkingPoint = {
  topic: "saved" | "ate_more" | "began_again" | "given" | "grandpas" | "shared" | "lost" | "spared" | "eaten";
  count: number;
};

export type Tally = {
  games: number;
  tests: number;
  remembered: number;
  luck: number;
};

export type Thing = {
  kind: string;
  colour: number;
  paid: number;
  stretch: number;
  x: number;
  y: number;
};

export type Today = {
  code: string;
  streak: number;
  playing: boolean;
  played: boolean;
  week: Day[];
  unfinished: string | null;
};

export type Tree = {
  row: number;
  column: number;
  fruit: string;
  die: number;
  rotten: boolean;
};

export type TreeSpot = {
  row: number;
  column: number;
};

export type TurnGrowth = {
  gain: number;
  rotted: boolean;
};

export type TypedCode = {
  code: string;
  round: number;
  new: boolean;
};

export type Unread = {
  line: number;
  code: string;
  fault: "slip" | "newer" | "mangled";
};

export type Ware = {
  kind: string;
  colour: number;
  price: number;
};

export type WrittenStandings = {
  text: string;
  post: string;
};
