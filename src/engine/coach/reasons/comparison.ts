import type { ScoredMove } from "@/engine/judgment/scored-move";
import type { Opponent } from "../opponents";
import type { SeatAnalysis } from "../seat-analysis";

/** One move beside the others that were open: all that a reason may draw on. */
export interface Comparison extends SeatAnalysis {
  opponents: readonly Opponent[];
  /** Judgment's choices, the best first. */
  ranked: readonly ScoredMove[];
  choice: ScoredMove;
  /** `ranked[0]`. */
  top: ScoredMove;
  /** Whether `choice` is the top one, or about as good. */
  isSound: boolean;
}
