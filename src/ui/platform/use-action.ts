import { useMutation } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { useEffect, useRef, useTransition } from "react";
import type { FieldReader, FormProps } from "@/ui/kit/forms/form";
import { problemOf } from "./problems";

export type Action<Input> = {
  run: (input: Input, onFailure?: (error: Error) => void) => void;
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
  const { mutate, isPending, submittedAt, error } = useMutation({
    mutationFn: (input: Input) => perform(input),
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

  function run(input: Input, onFailure?: (error: Error) => void): void {
    if (isJustPressed.current) return;
    isJustPressed.current = true;
    mutate(input, { onError: onFailure });
  }

  return { run, busy, problem: problemOf(error) };
}

/** The same, in the shape that `Form` takes. */
export function useFormAction<Output>(
  perform: (field: FieldReader) => Promise<Output>,
  onDone?: (output: Output) => void,
): Pick<FormProps, "onSubmit" | "busy" | "problem"> {
  const { run, busy, problem } = useAction(perform, onDone);
  return { onSubmit: run, busy, problem };
}
