export interface Box {
  x: string;
  y: string;
  width: string;
  height: string;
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
  rule: string;
  name: string;
  about: string;
  states: number;
  gridWidth: number;
  gridHeight: number;
  opened: number;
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
export interface Palette {
  states: number[];
  densities: number[];
}
export interface Welcome {
  launch: string;
  hasInput: boolean;
  mostUploadBytes: number;
  code: string;
  palettes: Record<string, Palette>;
  library: Card[];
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
export interface Analysis {
  kind: string;
  name?: string | null;
  apgcode?: string | null;
  period?: number;
  speed?: string | null;
  lifespan?: number;
  finalPopulation?: number;
  cellsPerPeriod?: number;
  generations?: number;
  objects?: { apgcode: string; name: string | null; count: number }[];
}
/** What the server sends, by type. */
export interface Messages {
  welcome: Welcome;
  frame: Frame;
  trace: { trace: Trace };
  analysis: Analysis;
  work: { split: number };
  file: { extension: string };
  copied: object;
  notice: { error: boolean; en: string; zh: string };
  refusal: { key: string };
}
export interface Work {
  launch: string;
  split: number;
  bytes: Uint8Array;
}
