"use client";

import type { ReactNode } from "react";
import { legalMoves } from "@/engine/view/legal-moves";
import { ButtonLink } from "@/ui/kit/button";
import { useCard } from "@/ui/mahjong/card/use-card";
import { DisplayChoices } from "@/ui/mahjong/display-choices";
import { GameTable } from "@/ui/mahjong/table/game-table";
import styles from "./layout-screen.module.css";
import { SAMPLE_PLAYERS, SAMPLE_VIEW } from "./sample-game";

export function LayoutScreen({ cardText }: { cardText: string }): ReactNode {
  const card = useCard(cardText);
  return (
    <div className={styles.screen}>
      <figure className={styles.preview}>
        <div className={styles.frame}>
          <div inert className={styles.window}>
            <GameTable
              card={card}
              view={SAMPLE_VIEW}
              legal={legalMoves(card, SAMPLE_VIEW)}
              players={SAMPLE_PLAYERS}
              pendingMove={null}
              refusal={null}
              onMove={() => undefined}
            />
          </div>
        </div>
        <figcaption className="text-ink-soft">
          A sample game, as it will look on this screen.
        </figcaption>
      </figure>
      <div className="grid grid-cols-1 gap-5 paper-card p-5">
        <DisplayChoices />
        <ButtonLink href="/practice">Try it in a practice game</ButtonLink>
      </div>
    </div>
  );
}
