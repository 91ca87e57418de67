import { useMutation } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { useEffect, useRef, useTransition } from "react";
import type { Issue } from "@/ui/kit/forms/read-form";
import { issuesOf, problemOf } from "./problems";

type Refuse = (issues: Issue[]) => void;

export type Action<Input> = {
  /** A form passes `refuse`, to show a failure itself. `problem` is then left empty. */
  run: (input: Input, refuse?: Refuse) => void;
  busy: boolean;
  problem: string | null;
};

/** Does something on the server, then has the page's server components show its effect. */
export function useAction<Input = void, Output = unknown>(
  perform: (input: Input) => Promise<Output>,
  onDone?: (output: Output) => void,
): Action<Input> {
  const router = useRouter();
  const [refreshing, startTransition] = useTransition();
  const { mutate, isPending, submittedAt, error, variables } = useMutation({
    mutationFn: ({ input }: { input: Input; refuse?: Refuse }) => perform(input),
    onError: (failure, { refuse }) => refuse?.(issuesOf(failure)),
    onSuccess: (output) =>
      startTransition(() => {
        onDone?.(output);
        router.refresh();
      }),
  });
  const busy = isPending || refreshing;

  // `busy` reaches the screen a moment after a press, which is time enough for another.
  const isJustPressed = useRef(false);
  useEffect(() => {
    isJustPressed.current = false;
  }, [submittedAt, isPending]);

  function run(input: Input, refuse?: Refuse): void {
    if (isJustPressed.current) return;
    isJustPressed.current = true;
    mutate({ input, refuse });
  }

  return { run, busy, problem: variables?.refuse ? null : problemOf(error) };
}
