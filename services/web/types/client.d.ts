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

/** What does not change on a board during a game. */
interface Ground {
  bounds: Box;
  /** Where names had better not go. */
  clutter: Spot[];
  clutterWidth: number;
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
}

interface Scene {
  map: { title: string; key: string };
  ground: Ground;
  description: string;
  /** When it changes, the whole board is shown again. */
  chapter: string;
  drawing: View;
  cityRadius: number;
  names: PlaceName[];
  /** The moves on offer, which no name should hide. */
  keepClear: Spot[];
  targets: Target[];
  /** With null for a tap that hit no target. */
  choose?(id: string | null): void;
}

/** A game at one moment, live or replayed. */
interface Moment<State> {
  game: Game;
  state: State;
  /** The events to point out on the board. */
  news: GameEvent[];
  secrets?: Api["Secrets"] | null;
  /** What the coach would have played. */
  advice?: Action[];
}

/** One title's part of the client. */
interface TitleClient<Map = any, State = any> {
  play(
    live: import("../trunkline_web/static/table/live-game.js").LiveGame,
    map: Map,
  ): { scene(): Scene; dock(): View; overlay?(): View };
  scene(map: Map, moment: Moment<State>): Scene;
  /** What the replay shows under the board. */
  details(map: Map, moment: Moment<State>): View;
  figures(state: State, seat: number): View;
  /** What the event's seat did, as "laid a rail", or a whole sentence if it has no seat. */
  eventInWords(map: Map, event: GameEvent, game: Game): string | undefined;
  actionInWords(map: Map, action: Action): string;
  resultColumns(game: Game, state: State): { heading: string; cells: View[] }[];
  resultNote?(game: Game, state: State): string | undefined;
  rules(): View;
}
