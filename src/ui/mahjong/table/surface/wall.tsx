import clsx from "clsx";
import type { ReactNode } from "react";
import { TILES_IN_A_STACK } from "@/engine/game/deal";
import { TABLE_RULES, tableRulesOf, VARIANTS } from "@/engine/game/variants/variants";
import type { PublicView } from "@/engine/view/seat-view";
import type { SeatsOnScreen } from "../seating";
import styles from "./wall.module.css";

/** The tiles left to draw, in their stacks. The count is written elsewhere. */
export function Wall({ view: { wall, shortWall } }: { view: PublicView }): ReactNode {
  return (
    <div aria-hidden className={styles.wall} data-short={shortWall}>
      {Array.from({ length: Math.ceil(wall / TILES_IN_A_STACK) }, (_, stack) => (
        <i key={stack} className={clsx((stack + 1) * TILES_IN_A_STACK > wall && styles.half)} />
      ))}
    </div>
  );
}

type TableNotesProps = {
  view: PublicView;
  seating: SeatsOnScreen;
  arranged?: boolean;
  others?: readonly string[];
};

/** Whatever makes this game differ from the usual one. */
export function TableNotes({ view, seating, arranged, others = [] }: TableNotesProps): ReactNode {
  const { rules, shortWall } = view;
  const notes = tableRulesOf(rules).map((name) => {
    const { title } = TABLE_RULES[name];
    if (name === "kitty") return `${title}: ${rules.kitty?.pot}`;
    if (name === "bettor" && seating.bettor !== null) {
      return `${title}: ${seating.nameOf(seating.bettor)}`;
    }
    return shortWall && (name === "hotWall" || name === "coldWall") ? `${title} now!` : title;
  });
  if (arranged) notes.unshift("Set hand: these tiles were arranged");
  if (rules.noCard) notes.push(VARIANTS["first-week"].summary);
  notes.push(...others);
  // A set hand may begin with two rounds of discards on the table.
  const isStale = view.discards.length > (arranged ? 2 * rules.seats : 0) && !shortWall;
  return (
    notes.length > 0 && (
      <p className={styles.notes} data-old={isStale}>
        {notes.join(" · ")}
      </p>
    )
  );
}
