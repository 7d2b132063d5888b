package org.lifekit.internal.engine.hashlife;

/** How far a square is taken on. */
enum Pace {
  /** No generations, so the result is just the centre. */
  STILL,
  /** What the step's length leaves over after a whole number of full paces. */
  PARTIAL,
  /** A quarter of the side, after which cells from outside would reach the centre. */
  FULL
}
