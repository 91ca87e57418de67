"use client";

import clsx from "clsx";
import { Dices } from "lucide-react";
import { useState, type ReactNode } from "react";
import { diceTotal, STACKS_IN_A_WALL, tilesDealtTo } from "@/engine/game/deal";
import { seatName, seatsOf, type Rules } from "@/engine/game/rules";
import type { Dice } from "@/engine/game/state";
import type { Equipment, SetUpStep } from "@/engine/real-tiles/set-up";
import { Button } from "@/ui/kit/button";
import { Die } from "@/ui/mahjong/die";
import { TileRow } from "@/ui/mahjong/tile-row";
import { TileBack } from "@/ui/mahjong/tile/tile";

type SetUpPictureProps = { step: SetUpStep["id"]; rules: Rules; equipment: Equipment };

export function SetUpPicture({ step, rules, equipment }: SetUpPictureProps): ReactNode {
  switch (step) {
    case "mix":
      return (
        <TileRow
          tiles={["1B", "5C", "9D", "E", "RD", "F", "J"]}
          className="justify-center [--tile-width:2.2rem]"
        />
      );
    case "east":
      return <Roller>{(total) => <p role="status">{total && `You rolled ${total}.`}</p>}</Roller>;
    case "walls":
      return equipment === "tiles" ? (
        <Wall heldBack={0} />
      ) : (
        <TileBack className="[--tile-width:5rem]" />
      );
    case "break":
      return <Roller>{(total) => <Break heldBack={total} />}</Roller>;
    default:
      return <Racks rules={rules} isFinished={step !== "deal"} />;
  }
}

function rollDie(): number {
  return 1 + Math.floor(Math.random() * 6);
}

function Roller({ children }: { children: (total: number | null) => ReactNode }): ReactNode {
  const [dice, setDice] = useState<Dice | null>(null);
  return (
    <>
      <div aria-hidden className="flex gap-3">
        {(dice ?? [3, 4]).map((face, index) => (
          <Die key={index} face={face} className={clsx("size-16", !dice && "opacity-50")} />
        ))}
      </div>
      <Button variant="secondaryOnFelt" onClick={() => setDice([rollDie(), rollDie()])}>
        <Dices /> No dice? Roll here
      </Button>
      {children(dice && diceTotal(dice))}
    </>
  );
}

function Break({ heldBack }: { heldBack: number | null }): ReactNode {
  const stacks = heldBack ?? 7;
  return (
    <>
      <Wall heldBack={stacks} />
      <p role="status" className="text-center">
        {heldBack ? "You rolled" : "Say you roll"} {stacks}: hold back the {stacks} stacks on the
        right, and deal from the first stack to the left of the gap.
      </p>
    </>
  );
}

function Wall({ heldBack }: { heldBack: number }): ReactNode {
  const breakAt = STACKS_IN_A_WALL - heldBack;
  return (
    <div aria-hidden className="flex w-full gap-px [--tile-width:100%]">
      {Array.from({ length: STACKS_IN_A_WALL }, (_, stack) => (
        <div
          key={stack}
          className={clsx(
            "min-w-0 flex-1",
            stack === breakAt && "ml-4",
            stack >= breakAt && "opacity-55",
          )}
        >
          <TileBack />
          <TileBack />
        </div>
      ))}
    </div>
  );
}

function Racks({ rules, isFinished }: { rules: Rules; isFinished: boolean }): ReactNode {
  return (
    <dl className="grid w-full gap-2 [--tile-width:1rem]">
      {seatsOf(rules).map((seat) => {
        const dealt = tilesDealtTo(seat, rules);
        const count = isFinished ? dealt : dealt - (dealt % 4);
        return (
          <div key={seat}>
            <dt>
              {seatName(seat)}: {count}
            </dt>
            <dd className="flex flex-wrap gap-px *:nth-[4n]:mr-1.5">
              {Array.from({ length: count }, (_, index) => (
                <TileBack key={index} />
              ))}
            </dd>
          </div>
        );
      })}
    </dl>
  );
}
