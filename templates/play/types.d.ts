// The shapes that the modules share. render/play/data.py writes `Book`.
// Fields that come from a saved dungeon keep the names that they have there.

// biome-ignore lint/suspicious/noExplicitAny: the Python model checks these values
type Json = any;
type Size = "poi" | "small" | "standard";
type Test = "scout" | "fight" | "flee" | "hazard" | "spirit" | "grace";
type Effect = Record<string, number>;
type Facts = Record<string, Json>;
type Rules = Facts; // `rules` in dungeon.json
type Truth = Facts;
type Enemy = { hp: number; damage: number };

interface Seeker {
  id: string;
  name: string;
  fight: number;
  pathfinding: number;
  spirit: number;
  hp: number;
}

interface BookEvent {
  die: number;
  kind: "prowler" | "brute" | "hazard" | "spirit" | "cache" | "stranger";
  text: string;
  charm: string | null;
  cue: string;
  price: "hp" | "charm" | "candle" | null;
  boon: "calm" | "scout" | "hint" | null;
}

interface Biome {
  name: string;
  emblem: string;
  truth: Truth;
  effect: string; // what the Truth does, in words
  replaced: Rules; // the numbers that the Truth changes
  labels: Record<string, { term: string; text: string }>; // by kind of event
  table: BookEvent[];
}

interface Segment {
  coordinate: string;
  name: string;
  text: string;
  story: string;
  biome: number | null; // its place in `Book.biomes`
  discord_die: number | null;
  size: Size | null;
  events: BookEvent[];
  bearings: (number | null)[]; // in the order of `Book.relics`
  bearings_text: string;
  site: Site | null;
}

interface Relic {
  id: string;
  name: string;
  letter: string; // stands for it on the map
  coordinate: string;
  text: string;
  scene: string;
  homecoming: string;
  effect: Effect;
  traits: { kind: "power" | "burden"; text: string; effect: string }[];
}

interface Errand {
  who: string;
  met: string;
  goal: string;
  ask: string;
  done: string;
  ending: string;
  gain: Effect;
  reward: string; // the gain, in words
}

interface SiteLocation {
  number: number;
  label: string;
  type: "feature" | "danger" | "opportunity";
  entrance: boolean;
  name: string;
  text: string;
  x: number;
  y: number;
}

interface SitePath {
  ends: [number, number]; // the lower first
  type: "normal" | "blocked" | "hidden";
  text: string;
  find: { at: number; text: string } | null; // its key or clue
}

interface Site {
  title: string;
  premise: string;
  locations: SiteLocation[];
  paths: SitePath[];
  clock: { turn: number; text: string }[];
  rumours: string[];
  wandering: string[];
  solo: {
    levers: number[];
    deep: number;
    turns: number;
    deed: { test: Test; text: string };
    showdown: string;
    dilemma: string;
    won: string;
    lost: string;
  } | null;
}

interface Book {
  key: string; // names its saved game
  garden: string;
  rules: Rules;
  seekers: Seeker[];
  charms: [string, string][]; // each kind, and its name
  noEffect: Effect;
  scoutsEverywhere: boolean;
  segments: Record<string, Segment>;
  biomes: Biome[];
  relics: Relic[];
  errands: Errand[];
  endings: { win: string; lose: string };
  words: Record<string, string>;
}

interface Visit {
  site: Site;
  at: number;
  turns: number; // left on the clock
  entered: number[];
  opened: SitePath[];
}

/** All that the player knows. Nothing unread is ever here. */
interface Sheet {
  seeker: Seeker; // its `hp` is the Hard Cap, with any gains
  rules: Rules; // under the Truth where the Seeker stands
  truth: Truth;
  at: string;
  hp: number;
  discord: number;
  threat: number;
  candles: number;
  charms: string[];
  carried: Relic[];
  sought: Relic[];
  delivered: number;
  mapped: Map<string, Size>;
  entered: Set<string>;
  bearings: Set<string>; // where they have been read
  event: BookEvent | null;
  waiting: BookEvent[];
  enemyHp: number;
  gains: Effect;
  effect: Effect;
  sureScouts: number;
  hints: { relic: Relic; axis: string; line: string }[];
  errands: Errand[];
  done: Errand[];
  tried: string[];
  visit: Visit | null;
}

/** What the game waits for: a die, a choice, or the reader. */
type Question = Facts & { kind: string; options: Json[] };
/** One thing that happened, with the tallies just after it. */
type Beat = Facts & { kind: string; hp: number; discord: number };
/** A rule in progress, which stops at each question. */
type Playing<Result = void> = Generator<Question, Result, Json>;
type Referee = import("./rules/referee.js").Referee;
type Game = import("./rules/game.js").Game;

type Child = Node | string | null | false | undefined;
type Choice = { answer: Json; label: string; detail?: string; odds?: number; key?: string };
type Prompt = { prompt: string; choices: Choice[]; layout?: string };
type Pencil = Record<string, { marks: number[]; note: string }>;

interface Saved {
  seeker: string | null;
  answers: [string, Json][];
  pencil: Pencil;
  ownDice: boolean;
}
