import { useEffect, useState, type CSSProperties, type ReactNode } from "react";
import { diceTotal } from "@/engine/game/deal";
import { EAST } from "@/engine/game/rules";
import type { Dice } from "@/engine/game/state";
import type { PublicView } from "@/engine/view/seat-view";
import { Button } from "@/ui/kit/button";
import { subject, type SeatsOnScreen } from "../seating";
import { DicePair } from "./dice";
import styles from "./opening.module.css";

const OPENING_MS = 4500;
const STACKS_A_SIDE = 19;
const SIDES = [0, 1, 2, 3];
const STACKS = SIDES.length * STACKS_A_SIDE;

/** Whether to show the deal: for a few seconds, and only until something happens. */
export function useOpening(isAtTheDeal: boolean): { isShown: boolean; skip: () => void } {
  const [isOver, setOver] = useState(!isAtTheDeal);
  useEffect(() => {
    const timer = setTimeout(() => setOver(true), OPENING_MS);
    return () => clearTimeout(timer);
  }, []);
  return { isShown: isAtTheDeal && !isOver, skip: () => setOver(true) };
}

type OpeningProps = { view: PublicView; dice: Dice; seating: SeatsOnScreen; onSkip: () => void };

/** The roll, the break and the deal. It covers only the middle of the table, so play can go on. */
export function Opening({ view, dice, seating, onSkip }: OpeningProps): ReactNode {
  const heldBack = diceTotal(dice);
  const dealt = view.seats.reduce((total, { hidden }) => total + hidden, 0);
  const stacksDealt = Math.floor((STACKS * dealt) / (dealt + view.wall));
  const eastsTurn = { near: 0, left: 90, across: 180, right: 270 }[seating.sideOf(EAST)];

  return (
    <section aria-label="The deal" className={styles.opening}>
      <div className={styles.picture}>
        <svg aria-hidden viewBox="-50 -50 100 100">
          {SIDES.flatMap((side) =>
            Array.from({ length: STACKS_A_SIDE }, (_, place) => {
              const order = side * STACKS_A_SIDE + place - heldBack;
              return (
                <rect
                  key={order}
                  x={37.8 - place * 4.4}
                  y="42.5"
                  width="4"
                  height="7"
                  rx="0.8"
                  transform={`rotate(${eastsTurn + side * 90})`}
                  data-dealt={order >= 0 && order < stacksDealt}
                  style={{ "--order": order } as CSSProperties}
                />
              );
            }),
          )}
        </svg>
        <span className={styles.dice}>
          <DicePair dice={dice} />
        </span>
      </div>
      <div className={styles.words}>
        <h2>
          {subject(EAST, seating)} rolled {heldBack}.
        </h2>
        <p>The wall is broken {heldBack} stacks in, and the tiles are dealt.</p>
        <Button variant="secondaryOnFelt" size="compact" onClick={onSkip}>
          Skip
        </Button>
      </div>
    </section>
  );
}
