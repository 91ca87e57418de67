/** Where the learner is in a lesson. Steps and tasks are counted from 0. */
export type LessonPlace =
  { at: "clip"; step: number } | { at: "task"; step: number; task: number } | { at: "end" };

type Steps = readonly { clip: readonly unknown[]; tasks: readonly { id: string }[] }[];

/** A step opens on its clip, or on its first task if it is hands-on. */
export function startOfStep(steps: Steps, step: number): LessonPlace {
  return steps[step]?.clip.length === 0 ? { at: "task", step, task: 0 } : { at: "clip", step };
}

/** The first task that is not done, or its clip if none of that step's tasks has been begun. */
export function resumePlace(steps: Steps, done: readonly string[]): LessonPlace {
  for (const [step, { tasks }] of steps.entries()) {
    const task = tasks.findIndex(({ id }) => !done.includes(id));
    if (task === 0) return startOfStep(steps, step);
    if (task > 0) return { at: "task", step, task };
  }
  return { at: "end" };
}

/** Where "Try it" leads: to what is left of the step's tasks, or to all of them over again. */
export function placeAfterClip(steps: Steps, step: number, done: readonly string[]): LessonPlace {
  const task = steps[step]?.tasks.findIndex(({ id }) => !done.includes(id)) ?? 0;
  return { at: "task", step, task: Math.max(0, task) };
}

/** On through the step and to a new one after it, or else to whatever is left to do. */
export function placeAfterTask(
  steps: Steps,
  { step, task }: { step: number; task: number },
  done: readonly string[],
): LessonPlace {
  if (steps[step]?.tasks[task + 1]) return { at: "task", step, task: task + 1 };
  const nextStepIsNew = steps[step + 1]?.tasks.every(({ id }) => !done.includes(id));
  return nextStepIsNew ? startOfStep(steps, step + 1) : resumePlace(steps, done);
}
