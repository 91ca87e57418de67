// The networks' memory is rows of floats. The code in assembly/ imports this file too, so it must be
// valid as both TypeScript and AssemblyScript.

/** The units in a layer of any network. */
export const WIDTH = 32;
export const BYTES_IN_A_FLOAT = 4;
export const BYTES_IN_A_ROW = WIDTH * BYTES_IN_A_FLOAT;
/** The floats in a vector. A dot product keeps a sum for each, which decides how it rounds. */
export const LANES = 4;
/** The slope of a unit below zero. */
export const LEAK = 0.125;
