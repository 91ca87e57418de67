import { ArrowBigRight } from "lucide-react";
import { memo, type ReactNode } from "react";
import type { Frame } from "@/engine/teaching/lessons/motion";
import type { BackPiece, Piece, TilePiece } from "@/engine/teaching/lessons/picture";
import { ColorMark } from "@/ui/mahjong/card/color-mark";
import { Die } from "@/ui/mahjong/die";
import { TileBack, TileImage } from "@/ui/mahjong/tile/tile";
import styles from "./scene-view.module.css";

const StillTile = memo(TileImage);
const StillBack = memo(TileBack);

/** One instant of a clip. It has no clock and no transitions: time comes in with the frame. */
export function SceneView({ frame }: { frame: Frame }): ReactNode {
  return frame.map((piece) => (
    <div
      key={piece.id}
      className={styles.piece}
      style={{ left: piece.x, top: piece.y, fontSize: piece.size, opacity: piece.opacity }}
    >
      <PieceView piece={piece} />
    </div>
  ));
}

function PieceView({ piece }: { piece: Piece }): ReactNode {
  switch (piece.kind) {
    case "tile":
      return <SceneTile {...piece} />;
    case "back":
      return <SceneBack {...piece} />;
    case "gap":
      return <div className={styles.gap} />;
    case "die":
      return <Die className="size-[1em]" face={piece.face} />;
    case "arrow":
      return <ArrowBigRight className={styles.arrow} style={{ rotate: `${piece.turn}deg` }} />;
    case "paper":
      return <div className={styles.paper} style={{ width: `${piece.width}em` }} />;
    case "print":
      return (
        <div className="flex text-ink">
          <ColorMark color={piece.color}>{piece.text}</ColorMark>
        </div>
      );
    case "badge":
      return <div className={styles.badge}>{piece.text}</div>;
    case "heading":
      return <span className="font-display font-semibold text-brass">{piece.text}</span>;
    case "label":
      return <span className="font-semibold">{piece.text}</span>;
  }
}

function SceneTile({ tile, highlighted, dimmed, faceDown }: TilePiece): ReactNode {
  const turn = Math.abs(1 - 2 * faceDown);
  return (
    <div
      className={styles.tile}
      style={{ transform: `translateY(${-0.07 * highlighted}em) scaleX(${turn})` }}
    >
      {faceDown > 0.5 ? <StillBack /> : <StillTile tile={tile} decorative />}
      {highlighted > 0 && <div className={styles.glow} style={{ opacity: highlighted }} />}
      {dimmed > 0 && <div className={styles.shade} style={{ opacity: 0.6 * dimmed }} />}
    </div>
  );
}

function SceneBack({ turn, highlighted }: BackPiece): ReactNode {
  return (
    <div className={styles.tile} style={{ rotate: `${turn}deg` }}>
      <StillBack />
      {highlighted > 0 && <div className={styles.tint} style={{ opacity: 0.7 * highlighted }} />}
    </div>
  );
}
