package org.lifekit;

/** A way of computing generations. All give the same cells, and differ only in speed. */
public enum Engine {
  /** Picks by the grid and by measured progress, and may switch during a run. */
  AUTO,
  /** Steps every cell of a finite grid. Best for full boards. */
  DENSE,
  /** Steps only what still changes, on any grid. Best for chaos with room around it. */
  TILES,
  /** Remembers the futures of squares on the infinite plane. Best for regular patterns. */
  HASHLIFE,
  /**
   * HashLife in two layers, for two-state rules. Best where long streams of gliders pass each other
   * in opposite directions, as in self-constructing patterns.
   */
  STREAMLIFE
}
