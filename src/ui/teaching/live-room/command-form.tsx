"use client";

import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type * as z from "zod";
import { BareForm } from "@/ui/kit/forms/bare-form";
import type { FormProps } from "@/ui/platform/forms/form";
import { issuesOf } from "@/ui/platform/problems";

/** A form whose effect the stream brings, so that no page has to be fetched again. */
export function CommandForm<Schema extends z.ZodObject>({
  perform,
  onDone,
  ...form
}: FormProps<Schema, unknown>): ReactNode {
  const { mutate, isPending } = useMutation({
    mutationFn: (values: z.output<Schema>) => perform(values),
  });
  return (
    <BareForm
      {...form}
      busy={isPending}
      onSubmit={(values, refuse) =>
        mutate(values, { onSuccess: onDone, onError: (error) => refuse(issuesOf(error)) })
      }
    />
  );
}
