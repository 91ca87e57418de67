import type { RowIndex } from "./arithmetic";
import { WIDTH } from "./layout";
import fitted from "./weights.json" with { type: "json" };

/**
 * The rows in each layer: one for each input, or output, or `WIDTH` where a layer takes in another's
 * units. A new input goes at the end of its layer, where it starts with weights of zero.
 */
export const LAYER_SIZES = {
  // threats.ts
  rival: 16,
  rivalOutputs: 2,
  rivalTile: 27,
  rivalTileUnits: WIDTH,
  rivalTileOutputs: 4,
  // target-scorer.ts
  supplyTable: 41,
  supplyKind: 21,
  gap: 56,
  gapUnits: WIDTH,
  targetTable: 41,
  target: 66,
  targetOutputs: 2,
  // risk-encoder.ts
  hazardTable: 41,
  hazardKind: 21,
  idleTile: 3,
  givenTile: 6,
  // evaluation.ts
  handTable: 41,
  hand: 16,
  targetUnits: WIDTH,
  idleUnits: WIDTH,
  givenUnits: WIDTH,
  handUnits: WIDTH,
  handOutputs: 3,
};

export type LayerName = keyof typeof LAYER_SIZES;
export const LAYER_NAMES = Object.keys(LAYER_SIZES) as LayerName[];

/** Learned in self-play by `npm run bench:fit`. No input names a tile or a line. */
export type Weights = Readonly<Record<LayerName, readonly (readonly number[])[]>>;

export const FITTED_WEIGHTS: Weights = fitted;

/** Where a layer lies in the networks' memory. */
export interface Layer {
  readonly start: RowIndex;
  readonly end: RowIndex;
}

export const LAYERS = layOut();
export const WEIGHT_ROWS = Math.max(...Object.values(LAYERS).map(({ end }) => end));

function layOut(): Record<LayerName, Layer> {
  let end = 0;
  const layers = LAYER_NAMES.map((name) => [name, { start: end, end: (end += LAYER_SIZES[name]) }]);
  return Object.fromEntries(layers) as Record<LayerName, Layer>;
}

/** The weights as they lie in memory. */
export function packed(weights: Weights): Float32Array {
  const floats = new Float32Array(WEIGHT_ROWS * WIDTH);
  for (const name of LAYER_NAMES) floats.set(weights[name].flat(), LAYERS[name].start * WIDTH);
  return floats;
}
