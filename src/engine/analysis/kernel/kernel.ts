/**
 * The inner loops of ranking a rack, over the memory that layout.ts describes. `width` is the length
 * of the table's rows.
 */
export interface Kernel {
  readonly buffer: ArrayBuffer;
  /** Fills the rows of counters and of tiles away for the rack held. Returns the fewest away. */
  readonly measure: (table: number, width: number) => number;
  /** Lists the targets that are at most `most` away, in order, and returns their count. */
  readonly listNear: (width: number, most: number) => number;
  /**
   * Returns the sum of the weights of the `count` targets listed, and fills the weights by kind. A
   * target is dead, and weighs nothing, if it has more exact places for a kind than are held or unseen.
   */
  readonly weighNear: (records: number, count: number) => number;
}
