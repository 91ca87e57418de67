"use client";

import { Hand } from "lucide-react";
import { useEffect, useRef, useState, type ReactNode } from "react";
import type { Exercise } from "@/engine/teaching/exercises/exercise";
import { Button } from "@/ui/kit/button";
import type * as ExerciseModule from "./article-exercise";

type Loaded = typeof ExerciseModule | "not-asked" | "loading" | "failed";

/** An article's exercise. The engine is fetched only when the reader presses the button. */
export function TryIt({ exercise }: { exercise: Exercise }): ReactNode {
  const [loaded, setLoaded] = useState<Loaded>("not-asked");
  const box = useRef<HTMLElement>(null);
  const isOpen = typeof loaded === "object";

  // The button that had the focus has gone.
  useEffect(() => {
    if (isOpen) box.current?.focus();
  }, [isOpen]);

  function open(): void {
    setLoaded("loading");
    import("./article-exercise").then(setLoaded, () => setLoaded("failed"));
  }

  return (
    <section ref={box} tabIndex={-1} aria-label="Try it" className="my-2 print:hidden">
      {isOpen ? (
        <loaded.ArticleExercise exercise={exercise} />
      ) : (
        <div className="grid justify-items-center gap-3 rounded-2xl border border-brass bg-brass-wash p-5 text-center">
          <p className="font-display text-xl font-semibold">Your turn</p>
          <p className="text-balance">
            Here is a question for you. Take as many tries as you like: nothing is recorded.
          </p>
          <Button size="large" busy={loaded === "loading"} onClick={open}>
            <Hand /> Show me the tiles
          </Button>
          {loaded === "failed" && (
            <p role="alert" className="font-bold text-accent-deep">
              The tiles didn&apos;t load. Check your connection, then reload this page.
            </p>
          )}
          <noscript>This one exercise needs JavaScript. The rest of the page does not.</noscript>
        </div>
      )}
    </section>
  );
}
