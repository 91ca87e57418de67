import clsx from "clsx";
import type { ReactNode } from "react";
import type { Color } from "@/engine/card/card";
import { INK } from "../tile/ink";

const MARKS: Record<Color, { ink: string; underline: string }> = {
  a: { ink: INK.green, underline: "border-b-[0.12em] border-solid pb-[0.12em]" },
  b: { ink: INK.red, underline: "border-b-[0.24em] border-double" },
  c: { ink: INK.blue, underline: "border-b-[0.16em] border-dotted pb-[0.08em]" },
};

/** Each color has its own underline, for color-blind eyes and black-and-white printers. */
export function ColorMark({
  color,
  children,
}: {
  color: Color | null;
  children: ReactNode;
}): ReactNode {
  const mark = color && MARKS[color];
  return (
    <span
      style={{ color: mark?.ink }}
      className={clsx("inline-block leading-none font-bold tracking-wide", mark?.underline)}
    >
      {children}
    </span>
  );
}
