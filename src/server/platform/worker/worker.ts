import { resolve } from "node:path";
import { Piscina } from "piscina";
import { MINUTE } from "../clock";
import type * as engineTasks from "./worker-tasks";

type EngineTasks = typeof engineTasks;

/** The platform imports no feature, so a feature with tasks of its own adds them to this. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Tasks extends EngineTasks {}

type Input<Name extends keyof Tasks> = Parameters<Tasks[Name]>[0];
type Output<Name extends keyof Tasks> = Promise<Awaited<ReturnType<Tasks[Name]>>>;

/** Jobs hold two at most, which leaves two for people who are waiting. */
const MOST_THREADS = 4;
const THE_SCHOOL = "the school";

export type Worker = {
  /** For the school's own long work, all of which shares one thread. */
  run<Name extends keyof Tasks>(name: Name, input: Input<Name>): Output<Name>;
  /**
   * An asker's tasks run one at a time, and each joins the back of the line, so that nobody holds
   * more than one thread. The asker is a person's id, or else a network address or a job's name.
   */
  runFor<Name extends keyof Tasks>(asker: string, name: Name, input: Input<Name>): Output<Name>;
  stop(): Promise<void>;
};

export function createWorker(distDir: string): Worker {
  let pool: Piscina | undefined;
  let isStopped = false;
  const lastTaskOf = new Map<string, Promise<unknown>>();

  function start<Name extends keyof Tasks>(name: Name, input: Input<Name>): Output<Name> {
    if (isStopped) throw new Error("The worker has stopped.");
    pool ??= new Piscina({
      minThreads: 0,
      maxThreads: MOST_THREADS,
      idleTimeout: MINUTE,
    });
    // Named here, a file that can't be loaded fails the task. Named above, it would end the server.
    return pool.run(input, { name, filename: resolve(distDir, "tasks.worker.mjs") });
  }

  function runFor<Name extends keyof Tasks>(
    asker: string,
    name: Name,
    input: Input<Name>,
  ): Output<Name> {
    const startThis = (): Output<Name> => start(name, input);
    const task: Output<Name> = (lastTaskOf.get(asker) ?? Promise.resolve()).then(
      startThis,
      startThis,
    );
    lastTaskOf.set(asker, task);

    function forget(): void {
      if (lastTaskOf.get(asker) === task) lastTaskOf.delete(asker);
    }
    void task.then(forget, forget);
    return task;
  }

  return {
    run: (name, input) => runFor(THE_SCHOOL, name, input),
    runFor,
    async stop() {
      isStopped = true;
      await pool?.destroy();
    },
  };
}
