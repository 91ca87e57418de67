import type { ReactNode } from "react";
import { ButtonLink } from "@/ui/kit/button";
import { describeTry, type BoardTry } from "./try-words";

export function TryList({ tries }: { tries: readonly BoardTry[] }): ReactNode {
  return (
    <ol className="divide-y divide-rule paper-card">
      {tries.map((attempt, index) => (
        <li
          key={attempt.gameId}
          className="flex flex-wrap items-center justify-between gap-3 px-5 py-3"
        >
          <div>
            <p className="font-bold">{describeTry(attempt)}</p>
            <p className="text-ink-soft">
              {index === 0 ? "First try: this one counts" : `Try ${index + 1}: for practice only`}
            </p>
          </div>
          {attempt.status === "finished" && (
            <ButtonLink variant="secondary" href={`/replays/${attempt.gameId}`}>
              Replay try {index + 1}
            </ButtonLink>
          )}
        </li>
      ))}
    </ol>
  );
}
