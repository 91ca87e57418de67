/** The number of a row of `WIDTH` floats. */
export type RowIndex = number;

/** All that the networks do with their rows. */
export interface Arithmetic {
  readonly floats: Float32Array;
  readonly copy: (into: RowIndex, from: RowIndex) => void;
  readonly add: (into: RowIndex, from: RowIndex, times: number) => void;
  /** Scales what is below zero by `LEAK`. */
  readonly rectify: (row: RowIndex) => void;
  readonly dot: (left: RowIndex, right: RowIndex) => number;
  /** Adds each of the `WIDTH` rows from `matrix` on, times that unit of `from`. */
  readonly transform: (into: RowIndex, from: RowIndex, matrix: RowIndex) => void;
}
