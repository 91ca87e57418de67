import { useEffect, useRef, useState, type ReactNode } from "react";
import type { Clip } from "@/engine/teaching/lessons/clip";
import type { TaskView } from "@/engine/teaching/lessons/lesson-view";
import { Button, ButtonLink } from "@/ui/kit/button";
import { ClipPlayer } from "@/ui/learning/lessons/clips/clip-player";

export type TrySlot = { task: TaskView; onNext: () => void; onWatchAgain: () => void };

type WatchThenTryProps = {
  clip: Clip;
  tasks: TaskView[];
  /** The link shown after the last task. */
  onward: { href: string; label: string };
  renderTask: (slot: TrySlot) => ReactNode;
};

export function WatchThenTry({ clip, tasks, onward, renderTask }: WatchThenTryProps): ReactNode {
  const [watching, setWatching] = useState(true);
  const [done, setDone] = useState(0);
  const [sound, setSound] = useState(true);
  const task = tasks[done];
  const trying = task ? `Your turn: ${done + 1} of ${tasks.length}` : "Nicely done";
  const title = watching ? "Watch" : trying;
  const heading = useRef<HTMLHeadingElement>(null);
  const shownTitle = useRef(title);

  // The pressed button is gone, so scrolling and focus return to the top.
  useEffect(() => {
    if (shownTitle.current === title) return;
    shownTitle.current = title;
    heading.current?.focus();
  }, [title]);

  function startAgain(): void {
    setDone(0);
    setWatching(true);
  }

  return (
    <div className="grid grid-cols-1 gap-3">
      <h2 ref={heading} tabIndex={-1} className={watching ? "sr-only" : "text-2xl"}>
        {title}
      </h2>
      {watching && (
        <ClipPlayer clip={clip} sound={sound} onSound={setSound} onTry={() => setWatching(false)} />
      )}
      {!watching && task && (
        <div key={task.id}>
          {renderTask({
            task,
            onNext: () => setDone(done + 1),
            onWatchAgain: () => setWatching(true),
          })}
        </div>
      )}
      {!watching && !task && (
        <div className="grid gap-4 paper-card p-5 sm:p-6">
          <p className="text-lg">
            You have watched it and done it yourself. Look for it in your next game.
          </p>
          <div className="flex flex-wrap gap-3">
            <ButtonLink href={onward.href}>{onward.label}</ButtonLink>
            <Button variant="secondary" onClick={startAgain}>
              Go through it again
            </Button>
          </div>
        </div>
      )}
    </div>
  );
}
