import clsx from "clsx";
import type { ReactNode } from "react";
import motion from "./motion.module.css";

/** What a player has just said. */
export function Bubble({ message }: { message: string }): ReactNode {
  return (
    <b
      key={message}
      className={clsx(
        "block rounded-xl rounded-tl-none bg-brass-wash px-1.5 leading-tight whitespace-normal text-ink shadow-lg",
        motion.arrive,
      )}
    >
      {message}
    </b>
  );
}
