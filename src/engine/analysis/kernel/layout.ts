// Where things lie in the ranking kernel's memory, in bytes. The code in assembly/ imports this
// file too, so it must be valid as both TypeScript and AssemblyScript.

/**
 * A target has one byte in each row, which holds two 4-bit counters: the places that are still
 * empty, and above them the exact places among those. Neither can pass 14 or fall below 0, so
 * one byte can be subtracted from another with no borrow between counters.
 */
export const COUNTER_BITS = 4;
export const LOW_COUNTER = (1 << COUNTER_BITS) - 1;

export function packCounters(places: i32, exactPlaces: i32): i32 {
  return places | (exactPlaces << COUNTER_BITS);
}

/** A row is padded to a multiple of this many targets. */
export const BLOCK = 64;
/** Pads a table's first row. It reads as 15 tiles away, which is farther than any target. */
export const NO_TARGET = 0xff;
/** More targets than a card may have. */
export const WIDEST_ROW = 1 << 16;
/** Whatever has an entry for each kind of tile is padded to this many, which is three vectors. */
const KIND_SLOTS = 48;

// The parts of one table, from its start.

/** A byte for each kind: how many rows it has, one for each copy that some target can use. */
export const TABLE_DEPTHS = 0;
/** Two bytes for each kind: the number of its first row. */
export const TABLE_FIRST_ROWS = TABLE_DEPTHS + KIND_SLOTS;
/** Row 0 has the counters of an empty rack. Every other row is what some copies take from them. */
export const TABLE_ROWS = 3 * BLOCK;

/** After a table's rows comes a record for each target: a byte of counters for each kind. */
export const RECORD_SIZE = KIND_SLOTS;
/** A byte past the kinds, which is 1 for a concealed line. */
export const RECORD_CONCEALED = RECORD_SIZE - 1;

export const WEIGHT_COUNT = 2 << (2 * COUNTER_BITS);

export function weightIndex(away: i32, exactMissing: i32, concealed: i32): i32 {
  return packCounters(away, exactMissing) | (concealed << (2 * COUNTER_BITS));
}

// The whole memory, from address 0.

/** Rows that lay exactly 64 kB apart would compete for the same lines of the processor's cache. */
const ROW_SPACE = WIDEST_ROW + 1024;

/** In: a byte for each kind, counting the rack. */
export const HELD_ADDRESS = 0;
/** In: a signed byte for each kind, counting the tiles that may yet come. */
export const UNSEEN_ADDRESS = HELD_ADDRESS + BLOCK;
/** Out: a byte that is 1 if `weighNear` passed over a dead target. */
export const SOME_DEAD_ADDRESS = UNSEEN_ADDRESS + BLOCK;
/** Scratch: four bytes for the address of each row that the rack picks out. */
export const PICKED_ADDRESS = SOME_DEAD_ADDRESS + BLOCK;
/** Out: a double for each kind held, the weight of the targets that would miss one such tile. */
export const BY_KIND_ADDRESS = PICKED_ADDRESS + 4 * KIND_SLOTS;
/** In: a double for each `weightIndex`. */
export const WEIGHTS_ADDRESS = BY_KIND_ADDRESS + 8 * KIND_SLOTS;
/** Out: a row of the counters that the rack leaves. */
export const COUNTERS_ADDRESS = WEIGHTS_ADDRESS + 8 * WEIGHT_COUNT;
/** Out: a row of tiles away. */
export const AWAY_ADDRESS = COUNTERS_ADDRESS + ROW_SPACE;
/** Out: four bytes for the place of each near target. */
export const NEAR_ADDRESS = AWAY_ADDRESS + ROW_SPACE;
/** In: the tables, one after another. */
export const TABLES_ADDRESS = NEAR_ADDRESS + 4 * ROW_SPACE;

/** Room for the largest table that a card could need. Pages that are never touched cost nothing. */
export const MEMORY_SIZE = 32 << 20;
