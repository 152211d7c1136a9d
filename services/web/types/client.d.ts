// The shapes that pass between the client's folders.

/** Anything that lit-html can render. */
type View = unknown;

interface Visit {
  params: Record<string, string>;
  query: URLSearchParams;
  /** Aborted when the player leaves the page. */
  signal: AbortSignal;
  /** The same player has this page open already. */
  isReload: boolean;
}

interface Page {
  title: string;
  view(): View;
  /** A board needs the whole screen. */
  fullScreen?: boolean;
  /** Whether it shows this news itself, which then needs no toast. */
  tellsOf?(entry: Api["Notification"]): Promise<boolean>;
  /** It needs no notice over it that the player has been signed out. */
  tellsOfSigningOut?: boolean;
}

interface Spot {
  x: number;
  y: number;
}

interface Box extends Spot {
  width: number;
  height: number;
}

/** A line as wide as it is drawn. */
interface Stroke {
  from: Spot;
  to: Spot;
  width: number;
}

/** What does not change on a board during a game. */
interface Ground {
  bounds: Box;
  /** How far from its links anything is drawn. */
  reach: number;
  /** In pixels. */
  leastNameSize: number;
  /** The board's units for one of the map's own. */
  unit: Spot;
  links: { from: Spot; to: Spot }[];
  /** The scale at which a finger can hit what it aims at. */
  fingerScale: number;
}

/** A point, or a line, that the player can choose. */
interface Target {
  id: string;
  from: Spot;
  to: Spot;
  label: string;
  chosen: boolean;
}

interface PlaceName {
  at: Spot;
  text: string;
  /** One that matters to the player now. It is always shown. */
  wanted: boolean;
  /** For one that names a move, and not a city. */
  kind?: "played" | "better";
}

interface Scene {
  map: { title: string; key: string };
  ground: Ground;
  description: string;
  /** When it changes, the camera goes back to the focus, or else to the whole board. */
  chapter: string;
  focus?: Spot[];
  drawing: View;
  /** Where a ring draws the eye. A tap there needs no closer look. */
  beacon?: Spot;
  cityRadius: number;
  names: PlaceName[];
  /** What no name may cover. */
  keepClear: Stroke[];
  /** What a name covers only if it has no better place. */
  betterClear: Stroke[];
  /** Moves on offer. Only a wanted name may cover one, to stay near its city. */
  openings?: Stroke[];
  targets: Target[];
  /** With null for a tap that hit no target, and the city that it hit instead, if any. */
  choose?(id: string | null, at?: Spot): void;
}

/** A game at one moment, live or replayed. */
interface Moment<State> {
  game: Game;
  state: State;
  /** The events to point out on the board, each with the milliseconds before it appears. */
  news: { event: GameEvent; delay: number }[];
  secrets?: Api["Secrets"] | null;
  /** The turn that was played from here, and the coach's. */
  verdict?: { version: number; seat: number; played: Action[]; better: Action[] };
}

type ShownGame = import("../src/table/shown-game.js").ShownGame;

/** A title's controls for one player at one table. */
interface Playing {
  scene(news: Moment<unknown>["news"]): Scene;
  dock(): View;
  overlay?(): View;
}

/** The words of a guided first game. */
interface Lesson {
  map: string;
  welcome: string;
  /** For each of the learner's turns, what to do, and what to press once it is chosen. */
  steps: [words: string, confirm?: string][];
  farewell: string;
  /** What to tap on the board for a turn, in order. */
  targetsOf(actions: Action[]): string[];
}

/** One title's part of the client. */
interface TitleClient<Map = any, State = any> {
  play(shown: ShownGame, map: Map): Playing;
  scene(map: Map, moment: Moment<State>): Scene;
  /** What the replay shows under the board. */
  details(map: Map, moment: Moment<State>): View;
  figures(game: Game, state: State, seat: number): View;
  /** What its seat did in one turn's events, as "laid 2 rails near Denver". */
  deeds(map: Map, events: GameEvent[]): string[];
  /** A whole sentence, for an event that is nobody's doing. */
  milestone(map: Map, event: GameEvent, game: Game): string | undefined;
  /** As "claiming Denver – Dallas with 2 red". */
  turnInWords(map: Map, actions: Action[]): string;
  resultColumns(game: Game, state: State): { heading: string; cells: View[] }[];
  resultNote?(game: Game, state: State): string | undefined;
  rules(): View;
  lesson: Lesson;
}

type ReplayedPosition = Pick<Api["Position"], "version" | "state" | "secrets" | "waiting_on">;

/** A game to go back over, from the server or from a file. */
interface Replayable {
  game: Game;
  /** The coach can review only such a game. */
  isOnTheServer: boolean;
  back: [address: string, label: string];
  load(): Promise<{ title: Title; client: TitleClient; map: unknown; events: GameEvent[] }>;
  positionAt(version: number): Promise<ReplayedPosition>;
}

interface RecordedEvent {
  type: string;
  seat: number;
  data: any;
}

/** The API's document leaves the shapes of a record's raw parts open. */
interface GameRecord extends Omit<Api["GameRecord"], "options" | "map" | "opening" | "turns"> {
  options: any;
  map: any;
  opening: RecordedEvent[];
  turns: { seat: number | null; by: string; content: any; events: RecordedEvent[] }[];
}

/** How one title's positions follow from a record's events. */
interface Following<State, Secrets> {
  beforeTheDeal(record: GameRecord): { state: State; secrets: Secrets };
  /** It changes the position. */
  follow(position: { state: State; secrets: Secrets }, event: RecordedEvent): void;
  /** Makes it the last position, which may be in the middle of a turn. */
  halt(state: State): void;
}
