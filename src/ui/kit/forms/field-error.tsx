import type { FieldMetadata } from "@conform-to/react/future";
import clsx from "clsx";
import { CircleAlert } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";

/** One input of a form's schema. Only a form makes these, so its name can't be mistyped. */
export type Field = Pick<
  FieldMetadata<unknown, string[]>,
  "name" | "required" | "errors" | "errorId"
>;

type Ties = Pick<ComponentProps<"input">, "name" | "aria-invalid" | "aria-describedby">;

/** What ties a control to its field, its error and its hint. */
export function tiesTo(field: Field | undefined, hintId?: string): Ties {
  const errorId = field?.errors && field.errorId;
  return {
    name: field?.name,
    "aria-invalid": errorId ? true : undefined,
    "aria-describedby": clsx(errorId, hintId) || undefined,
  };
}

export function FieldError({ field }: { field: Field | undefined }): ReactNode {
  if (!field?.errors) return null;
  return (
    <p
      id={field.errorId}
      role="alert"
      className="flex gap-2 rounded-xl bg-accent-wash px-3 py-2 text-ink"
    >
      <CircleAlert className="mt-0.5 shrink-0 text-accent" />
      <span className="min-w-0 whitespace-pre-line">{field.errors[0]}</span>
    </p>
  );
}
