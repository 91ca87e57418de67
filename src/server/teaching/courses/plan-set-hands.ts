import type { CoursePlanContent, PlannedMeeting } from "./inputs";

export function setHandIdsIn(meetings: readonly PlannedMeeting[]): string[] {
  const materials = meetings.flatMap(({ blocks }) => blocks.flatMap((block) => block.materials));
  const ids = materials.filter(({ kind }) => kind === "setHand").map(({ target }) => target);
  return [...new Set(ids)];
}

/** A set hand is private to its owner, so a plan that goes to someone else loses it. */
export function withoutSetHands(
  plan: CoursePlanContent,
  kept: readonly string[] = [],
): CoursePlanContent {
  const meetings = plan.meetings.map((meeting) => ({
    ...meeting,
    blocks: meeting.blocks.map((block) => ({
      ...block,
      materials: block.materials.filter(
        ({ kind, target }) => kind !== "setHand" || kept.includes(target),
      ),
    })),
  }));
  return { ...plan, meetings };
}
