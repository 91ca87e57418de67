import { useEffect, useState } from "react";
import type { Move } from "@/engine/game/move";
import type { GuidedMoveView } from "@/engine/teaching/lessons/lesson-view";
import type { SeatView } from "@/engine/view/seat-view";
import type { GameTableProps } from "@/ui/mahjong/table/game-table";
import { useEnsurePerson } from "@/ui/people/accounts/session";
import { useTRPCClient } from "@/ui/platform/api";
import { useAction } from "@/ui/platform/use-action";

/** Long enough to see what another player has just done. */
const PACE_MS = 1400;

type GuidedMoves = Pick<GameTableProps, "pendingMove" | "refusal" | "onMove"> & {
  view: SeatView | undefined;
  areOthersPlaying: boolean;
};

/**
 * Has the server check each of the student's moves, then shows what follows, a position at a time.
 */
export function useGuidedMoves(
  slug: string,
  next: GuidedMoveView | undefined,
  onMade: (id: string) => void,
): GuidedMoves {
  const api = useTRPCClient();
  const ensurePerson = useEnsurePerson();
  const [views, setViews] = useState(next ? [next.view] : []);
  const [pendingMove, setPendingMove] = useState<Move | null>(null);
  const [reason, setReason] = useState<string | null>(null);

  useEffect(() => {
    if (views.length <= 1) return;
    const timer = setTimeout(() => setViews(views.slice(1)), PACE_MS);
    return () => clearTimeout(timer);
  }, [views]);

  const send = useAction(async ({ taskId, move }: { taskId: string; move: Move }) => {
    try {
      await ensurePerson();
      const outcome = await api.lessons.move.mutate({ slug, taskId, move });
      if (!outcome.made) return setReason(outcome.reason);
      setViews(outcome.views);
      onMade(taskId);
    } finally {
      setPendingMove(null);
    }
  });

  return {
    view: views[0],
    areOthersPlaying: views.length > 1,
    pendingMove,
    refusal: send.problem ?? reason,
    onMove(move) {
      if (!next) return;
      setPendingMove(move);
      setReason(null);
      send.run({ taskId: next.id, move });
    },
  };
}
