import * as z from "zod";
import { sceneSchema, sceneTiles, type Scene } from "./scene";
import { withCount, wordsSchema } from "./words";

export interface Beat {
  /** The caption, the narration and the transcript. */
  words: string;
  scene: Scene;
}

export type Clip = Beat[];

const CLIP_SECONDS = { least: 10, most: 40 } as const;

/** 150 words a minute, an unhurried speaking pace. */
const WORD_MS = 400;

/** The quiet after a beat's last word. */
export const REST_MS = 900;

/** How long a beat lasts when no voice sets the pace. */
export function beatMs({ words }: Pick<Beat, "words">): number {
  return words.split(" ").length * WORD_MS + REST_MS;
}

export function clipSeconds(clip: Clip): number {
  return Math.round(clip.reduce((sum, beat) => sum + beatMs(beat), 0) / 1000);
}

const beatSchema = z
  .strictObject({ words: wordsSchema(140), scene: sceneSchema })
  .transform(({ words, scene }): Beat => ({
    words: withCount(words, sceneTiles(scene).length),
    scene,
  }));

export const clipSchema = z.array(beatSchema).transform((clip, context): Clip => {
  const seconds = clipSeconds(clip);
  const { least, most } = CLIP_SECONDS;
  if (seconds < least || seconds > most) {
    context.addIssue(`This takes ${seconds} seconds to say. A clip takes ${least} to ${most}.`);
  }
  return clip;
});
