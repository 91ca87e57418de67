import clsx from "clsx";
import { ArrowLeft, ArrowRight, ArrowUp, ArrowUpDown, Check, Repeat } from "lucide-react";
import type { ReactNode } from "react";
import {
  PASSES,
  PASSES_IN_A_CHARLESTON,
  passRule,
  TILES_IN_A_PASS,
} from "@/engine/game/charleston/charleston-order";
import type { PublicPhase, PublicView } from "@/engine/view/seat-view";
import { TileBack } from "@/ui/mahjong/tile/tile";
import motion from "../motion.module.css";
import type { SeatsOnScreen } from "../seating";
import styles from "./charleston.module.css";
import { DicePair } from "./dice";

const ARROWS = { right: ArrowRight, across: ArrowUp, left: ArrowLeft };

type CharlestonPhase = Extract<PublicPhase, { answered: boolean[] }>;
type CharlestonProps = { view: PublicView; phase: CharlestonPhase; seating: SeatsOnScreen };

export function Charleston({ view, phase, seating }: CharlestonProps): ReactNode {
  const wasStopped = view.recent.some((event) => event.kind === "voted" && !event.again);
  return (
    <section aria-label="The Charleston" className={styles.charleston}>
      <div className="text-center">
        <h2 className={styles.title}>{titleOf(phase)}</h2>
        <p className={styles.subtitle}>{subtitleOf(phase, wasStopped)}</p>
      </div>
      <div key={view.prompt} className={clsx(styles.picture, motion.arrive)}>
        <Picture phase={phase} seating={seating} />
      </div>
      <Steps phase={phase} wasStopped={wasStopped} />
      <p className={styles.deal}>
        {view.dice && <DicePair dice={view.dice} />}
        {view.wall} tiles in the wall
      </p>
    </section>
  );
}

function titleOf(phase: CharlestonPhase): string {
  if (phase.kind === "vote") return "A second Charleston?";
  if (phase.kind === "courtesy") return "The courtesy pass";
  return phase.pass > PASSES_IN_A_CHARLESTON ? "Second Charleston" : "First Charleston";
}

function subtitleOf(phase: CharlestonPhase, wasStopped: boolean): string {
  if (phase.kind === "vote") return "It happens only if everyone agrees.";
  if (phase.kind === "courtesy") {
    return wasStopped
      ? "Someone said no, so this is the last trade."
      : "One last trade before play.";
  }
  const step = ((phase.pass - 1) % PASSES_IN_A_CHARLESTON) + 1;
  return `Pass ${step} of ${PASSES_IN_A_CHARLESTON}: the ${passRule(phase.pass).name}`;
}

function Picture({ phase, seating }: Omit<CharlestonProps, "view">): ReactNode {
  if (phase.kind === "vote") return <Repeat className={styles.arrow} />;
  const direction = phase.kind === "pass" ? phase.direction : "across";
  const Arrow = phase.kind === "pass" ? ARROWS[direction] : ArrowUpDown;
  return (
    <div className={styles.route} data-direction={direction}>
      <span className={styles.passedTiles}>
        {Array.from({ length: TILES_IN_A_PASS }, (_, index) => (
          <TileBack key={index} />
        ))}
      </span>
      <Arrow className={styles.arrow} />
      <b className="max-w-full min-w-0 truncate text-xl">
        {phase.kind === "pass" ? "to" : "with"} {seating.nameTo(direction)}
      </b>
    </div>
  );
}

function Steps({ phase, wasStopped }: { phase: CharlestonPhase; wasStopped: boolean }): ReactNode {
  const passes = wasStopped ? PASSES.slice(0, PASSES_IN_A_CHARLESTON) : PASSES;
  const steps = [
    ...passes.map(({ name, direction }) => ({ name, Icon: ARROWS[direction] })),
    { name: "courtesy pass", Icon: ArrowUpDown },
  ];
  let done = phase.kind === "vote" ? PASSES_IN_A_CHARLESTON : passes.length;
  if (phase.kind === "pass") done = phase.pass - 1;

  return (
    <ol aria-label="Steps" className={styles.steps}>
      {steps.map(({ name, Icon }, index) => (
        <li
          key={name}
          aria-current={index === done && phase.kind !== "vote" ? "step" : undefined}
          data-done={index < done}
        >
          {index < done ? <Check /> : <Icon />}
          <span className="sr-only">{index < done ? `${name}, done` : name}</span>
        </li>
      ))}
    </ol>
  );
}
