import type { Choice as Judged } from "@/engine/judgment/choice";
import type { Opponent } from "../opponents";
import type { Standing } from "../standing";

/** One move beside the others that were open: all that a reason may draw on. */
export interface Comparison extends Standing {
  opponents: readonly Opponent[];
  /** Judgment's choices, the best first. */
  ranked: readonly Judged[];
  choice: Judged;
  /** `ranked[0]`. */
  top: Judged;
  /** Whether `choice` is the top one, or about as good. */
  isSound: boolean;
}
