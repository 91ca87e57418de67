/** The number of a row of `WIDTH` floats. */
export type Row = number;

/** All that the networks do with their rows. */
export interface Arithmetic {
  readonly floats: Float32Array;
  readonly copy: (into: Row, from: Row) => void;
  readonly add: (into: Row, from: Row, times: number) => void;
  /** Scales what is below zero by `LEAK`. */
  readonly rectify: (row: Row) => void;
  readonly dot: (left: Row, right: Row) => number;
  /** Adds each of the `WIDTH` rows from `matrix` on, times that unit of `from`. */
  readonly transform: (into: Row, from: Row, matrix: Row) => void;
}
