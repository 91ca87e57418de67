import { WIDTH } from "@/engine/judgment/network/layout";
import { LAYER_NAMES, LAYERS, WEIGHT_ROWS, type Weights } from "@/engine/judgment/network/weights";
import type { Random } from "@/engine/random/random";

const FIRST_SPREAD = 0.25;
const DECIMALS = 4;

/** Initial weights: random in the hidden layers, with outputs of zero. */
export function untrained(random: Random): Float32Array {
  const floats = new Float32Array(WEIGHT_ROWS * WIDTH);
  for (const name of LAYER_NAMES.filter((each) => !each.endsWith("Outputs"))) {
    for (let place = LAYERS[name].start * WIDTH; place < LAYERS[name].end * WIDTH; place++) {
      floats[place] = FIRST_SPREAD * (random.below(2001) / 1000 - 1);
    }
  }
  return floats;
}

/** The weights as their file holds them. */
export function unpacked(floats: Float32Array): Weights {
  const rows = Array.from({ length: WEIGHT_ROWS }, (_, row) =>
    Array.from(floats.subarray(row * WIDTH, (row + 1) * WIDTH), (each) =>
      Number(each.toFixed(DECIMALS)),
    ),
  );
  const layers = LAYER_NAMES.map((name) => [
    name,
    rows.slice(LAYERS[name].start, LAYERS[name].end),
  ]);
  return Object.fromEntries(layers) as Weights;
}
