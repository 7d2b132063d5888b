/** The key of a text, or a message in English and Chinese. */
export type Words = string | [string, string];
export interface Box {
  x: string;
  y: string;
  width: string;
  height: string;
}
export type Cell = [bigint, bigint];
/** Where a picture's samples lie, and how they are packed. */
export type Samples = Pick<Frame, "x" | "y" | "scale" | "width" | "height" | "bits">;
/** The floating pattern: its size in cells, and in samples. */
export interface FloatingPicture {
  width: string;
  height: string;
  scale: number;
  columns: number;
  rows: number;
  canLand: boolean;
  /** How far the last step has moved its centre. */
  dx: number;
  dy: number;
}
export interface Frame {
  x: string;
  y: string;
  scale: number;
  width: number;
  height: number;
  bits: boolean;
  generation: string;
  population: string;
  bounds: Box | null;
  selection: Box | null;
  floating: boolean;
  rule: string;
  name: string;
  about: string;
  states: number;
  loadedRules: string[];
  gridWidth: number;
  gridHeight: number;
  opened: number;
  document: number;
  /** The id of the answer that holds for this state, or 0. */
  answer: number;
  done: number;
  revision: number;
  lastEdit: number;
  playing: boolean;
  busy: boolean;
  canUndo: boolean;
  canRedo: boolean;
  hasRun: boolean;
  complemented: boolean;
}
export interface Card {
  name: string;
  kind: string;
  about: string;
  cells: number[][];
}
export interface Folder {
  id: "own" | "golly";
  name: string;
  files: string[];
  complete: boolean;
}
export interface Palette {
  states: number[];
  densities: number[];
}
export interface Look {
  hexagonal: boolean;
  names: Record<string, string>;
  palettes: Record<string, Palette>;
}
export interface Welcome {
  launch: string;
  hasInput: boolean;
  mostUploadBytes: number;
  examples: Record<string, [string, string]>;
  library: Card[];
  folders: Folder[];
  aliases: Record<string, string[]>;
  chinese: { titles: Record<string, string>; descriptions: Record<string, string> };
}
export interface Neighbour {
  row: number;
  column: number;
  value: number | null;
  live: boolean;
}
export interface TraceCell {
  row: number;
  column: number;
  value: number;
  neighbours: Neighbour[];
  liveNeighbours: number;
  rule: string;
  written: number;
}
export interface Trace {
  board: number[][];
  cells: TraceCell[];
  marked: number[][];
  result: number[][];
}
export interface Wording {
  summary: string;
  caption: string;
  rows: string[][];
}
/** An object on the canvas, with its label, which may be empty. */
export interface Mark extends Box {
  en: string;
  zh: string;
}
export interface Answer {
  id: number;
  en: Wording;
  zh: Wording;
  /** For each row, if any, the pattern that a click on it opens. */
  opens: string[];
  marks: Mark[];
}
/** The way to a tab's model. */
export interface Channel {
  send(json: string, payload: Uint8Array): void;
  /** Nothing more is heard from it. */
  close(): void;
}

/** The reason for which a channel has closed by itself is the key of a text. */
export type OpenChannel = (
  receive: (fields: { type: keyof Messages } & Messages[keyof Messages], payload: Uint8Array<ArrayBuffer>) => void,
  closed: (reason: string) => void,
) => Channel;

/** A verdict in one language. `passed` is null if the solution could not be checked. */
export interface VerdictCard {
  passed: boolean | null;
  title: string;
  headline: string;
  diagnosis: string;
  memory?: string;
  printed?: string;
  board?: number[][] | null;
  expected?: number[][] | null;
  actual?: number[][] | null;
}

/** A board that a solution fails on. It has no result of its own if it crashed. */
export interface Failure {
  board: number[][];
  expected: number[][];
  actual?: number[][] | null;
}

/** Work for the sandbox. The payload is the code to load, or else requests, one a line. */
export interface Run {
  run: number;
  load?: { language: string; path: string; nested?: boolean };
  millisEach: number;
  millisLeft: number;
  mostPrinted: number;
}

/** What the model sends, by type, and last what the page announces to itself. */
export interface Messages {
  welcome: Welcome;
  look: Look;
  floating: FloatingPicture;
  frame: Frame;
  lesson: { request: number; trace: Trace | null; remarks: (Words | { key: string; value: string })[] };
  answer: Answer;
  run: Run;
  verdict: { check: number; en?: VerdictCard; zh?: VerdictCard };
  work: { revision: number; document: number; throwaway: boolean; split: number; population: string };
  unsavable: { key: string };
  unreadable: object;
  link: { code: string };
  file: { extension: string };
  copied: { cut: number };
  notice: { error: boolean; en: string; zh: string };
  refusal: { key: string; subjects: string[] };
  sent: { command: string; serial: number };
  closed: object;
  document: { camera?: string };
}
/** Stored: the pattern as Macrocell, then from `split` on the start of its run, if it has run. */
export interface Work {
  split: number;
  bytes: Uint8Array;
  population?: string;
  changed: number;
}
/** Stored: what the list of documents shows. */
export interface Summary {
  id: string;
  name: string;
  rule: string;
  generation: string;
  population?: string;
  changed: number;
  /** Its work's own `changed`, which stays when the document moves to the top of the list. */
  written?: number;
}
