import { WRONG_CHALLENGE_COST } from "@/engine/scoring/facts";
import { tileName } from "@/engine/tiles/names";
import type { PublicPhase } from "@/engine/view/seat-view";
import { callExtras } from "./extras";
import { menuOf, type PromptContext, type Extra, type Prompt } from "./prompt";

type Declaration = Extract<PublicPhase, { kind: "declaration" }>;

/** The moves that a player may make without being asked. */
export function unaskedExtras({ view, legal, seating }: PromptContext): Extra[] {
  const cost =
    view.rules.wrongChallenge === "dead"
      ? "your own hand is dead"
      : `it costs you ${WRONG_CHALLENGE_COST}`;
  const challenge = menuOf(
    {
      id: "challenge",
      label: "Challenge",
      tone: "quiet",
      headline: "Whose hand can no longer win?",
      detail: `Go by exposures and discards alone. If you are wrong, ${cost}.`,
    },
    legal.challenges.map((target) => ({
      label: seating.nameOf(target),
      confirm: "Call it dead",
      move: { do: "challenge", target },
    })),
  );
  return legal.canThrowIn && view.ask !== "declaration" ? [...challenge, ...throwIn()] : challenge;
}

function throwIn(): Extra[] {
  return menuOf(
    {
      id: "throw in",
      label: "Throw in my hand",
      tone: "quiet",
      headline: "Give up your hand before hers is checked?",
      detail: "If her Mah Jongg is false, you are out too.",
    },
    [{ label: "Yes", confirm: "Throw it in", move: { do: "throw-in" } }],
  );
}

export function declarationQuestion(asked: PromptContext, { shown, tile }: Declaration): Prompt {
  const { legal } = asked;
  if (!shown) {
    return {
      headline: "You said “Mah Jongg!” Check your hand.",
      detail: legal.canTakeBack
        ? "Until you show it, you may take that back for free."
        : "Someone has thrown in her hand, so you must show yours.",
      main: { label: "Show my hand", move: legal.canShow ? { do: "show" } : null },
      others: legal.canTakeBack ? [{ label: "Take it back", move: { do: "take-back" } }] : [],
    };
  }
  const calls = tile ? callExtras(asked, tile) : [];
  return {
    headline: "That is not Mah Jongg.",
    detail:
      tile && calls.length > 0
        ? `You can stay in by calling the ${tileName(tile)} for a set instead.`
        : "Your hand is out of this game.",
    tile: tile ?? undefined,
    main: { label: "Give up my hand", move: legal.canThrowIn ? { do: "throw-in" } : null },
    others: calls,
  };
}
