import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Card } from "@/engine/card/card";
import { parseCardOrThrow } from "@/engine/card/parse-card";
import type { Move } from "@/engine/game/move";
import { playScript, whyNotMade, type PlayedMove } from "@/engine/teaching/lessons/guided-game";
import type { GuidedScript } from "@/engine/teaching/lessons/guided-script";
import type { GuidedGameView, GuidedMoveOutcome } from "@/engine/teaching/lessons/lesson-view";
import { YOU } from "@/engine/teaching/lessons/scenes/table-game";
import { seatView } from "@/engine/view/seat-view";
import { STARTER_CARD } from "@/server/cards/library/shipped-cards";
import type { Actor } from "@/server/platform/actor";
import { lockRow } from "@/server/platform/database";
import { found } from "@/server/platform/errors";
import type { Platform } from "@/server/platform/platform";
import type { ShippedLesson } from "./content/lessons";
import { progressIn, saveTaskDone } from "./lesson-progress";

type PlayedGame = { cardText: string; card: Card; moves: PlayedMove[] };

async function playOnStarterCard(
  { settings }: Platform,
  script: GuidedScript,
): Promise<PlayedGame> {
  const file = join(settings.contentDir, "cards", `${STARTER_CARD}.card`);
  const cardText = await readFile(file, "utf8");
  const card = parseCardOrThrow(cardText);
  const moves = playScript(card, script);
  if (!moves.ok) throw new Error(`The Starter Card stops the guided game. ${moves.error.message}`);
  return { cardText, card, moves: moves.value };
}

export async function guidedGameView(
  platform: Platform,
  script: GuidedScript,
): Promise<GuidedGameView> {
  const { cardText, moves } = await playOnStarterCard(platform, script);
  return {
    cardText,
    tour: script.tour,
    moves: moves.map(({ id, why, how, before }) => ({ id, why, how, view: seatView(before, YOU) })),
    ending: script.ending,
  };
}

/** Saves the move if it is the guided one. Being told what to tap is no evidence of a skill. */
export async function makeGuidedMove(
  platform: Platform,
  actor: Actor,
  lesson: ShippedLesson,
  { taskId, move }: { taskId: string; move: Move },
): Promise<GuidedMoveOutcome> {
  const { card, moves } = await playOnStarterCard(platform, found(lesson.game, "game"));
  const guided = found(
    moves.find(({ id }) => id === taskId),
    "move",
  );
  const reason = whyNotMade(card, guided, move);
  if (reason) return { made: false, reason };

  await platform.db.$transaction(async (tx) => {
    await lockRow(tx, "Person", actor.id);
    const saved = await progressIn(tx, actor, lesson);
    if (saved?.tasksDone.includes(taskId)) return;
    await saveTaskDone(tx, actor, lesson, { saved, taskId, now: platform.clock.now() });
  });
  return { made: true, views: guided.after.map((state) => seatView(state, YOU)) };
}
