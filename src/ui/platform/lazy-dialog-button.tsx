"use client";

import { useMutation } from "@tanstack/react-query";
import type { ComponentProps, ReactNode } from "react";
import { Button } from "@/ui/kit/button";
import { ProblemNotice } from "@/ui/kit/notice";
import { problemOf } from "./problems";

type LazyDialogButtonProps<Module> = ComponentProps<typeof Button> & {
  load: () => Promise<Module>;
  dialog: (module: Module, close: () => void) => ReactNode;
};

/** Fetches its dialog's scripts when pressed, so that a student's page does not carry a form's. */
export function LazyDialogButton<Module>({
  load,
  dialog,
  ...button
}: LazyDialogButtonProps<Module>): ReactNode {
  const { mutate, data, error, reset } = useMutation({ mutationFn: load });
  return (
    <>
      <Button variant="secondary" {...button} onClick={() => mutate()} />
      <ProblemNotice problem={problemOf(error)} />
      {data && dialog(data, reset)}
    </>
  );
}
