import type { ReactNode } from "react";
import type { Frame } from "@/engine/teaching/lessons/motion";
import type { Stage } from "@/engine/teaching/lessons/picture";
import { TileSprite } from "@/ui/mahjong/tile/sprite";
import { SceneView } from "./scene-view";

export const FILM_STAGE: Stage = { width: 1200, height: 500, textSize: 28 };

type FilmFrameProps = { title: string; words: string; frame: Frame };

/** One frame of a clip's film. The felt is flat, because shading costs a video many bytes. */
export function FilmFrame({ title, words, frame }: FilmFrameProps): ReactNode {
  return (
    <div className="flex h-dvh flex-col items-center bg-felt text-on-felt">
      <TileSprite />
      <p className="flex w-full justify-between px-8 py-3 font-display text-xl text-on-felt-soft">
        <span>{title}</span>
        <span>Fourteen</span>
      </p>
      <div className="relative" style={{ width: FILM_STAGE.width, height: FILM_STAGE.height }}>
        <SceneView frame={frame} />
      </div>
      <p className="mt-3 grid w-full flex-1 place-items-center bg-ivory px-14 text-center text-3xl leading-snug text-balance text-ink">
        {words}
      </p>
    </div>
  );
}
