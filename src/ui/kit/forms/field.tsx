import clsx from "clsx";
import { useId, type ComponentProps, type ReactNode } from "react";

type Labeled = { label: string; hint?: ReactNode };
type ControlProps = { id: string; "aria-describedby": string | undefined; className: string };

function Field({
  label,
  hint,
  className,
  control,
}: Labeled & { className?: string; control: (props: ControlProps) => ReactNode }): ReactNode {
  const id = useId();
  const hintId = `${id}-hint`;
  return (
    <div className="grid gap-1.5">
      <label htmlFor={id} className="font-bold">
        {label}
      </label>
      {hint && (
        <p id={hintId} className="-mt-1 text-ink-soft">
          {hint}
        </p>
      )}
      {control({
        id,
        "aria-describedby": hint ? hintId : undefined,
        className: clsx(
          "min-h-target w-full min-w-0 rounded-xl border border-rule-strong bg-white px-3.5 py-2 text-ink",
          className,
        ),
      })}
    </div>
  );
}

export function TextField({
  label,
  hint,
  className,
  ...rest
}: Labeled & ComponentProps<"input">): ReactNode {
  return (
    <Field
      label={label}
      hint={hint}
      className={className}
      control={(props) => <input required {...props} {...rest} />}
    />
  );
}

export function TextArea({
  label,
  hint,
  className,
  ...rest
}: Labeled & ComponentProps<"textarea">): ReactNode {
  return (
    <Field
      label={label}
      hint={hint}
      className={className}
      control={(props) => <textarea required {...props} {...rest} />}
    />
  );
}

export function SelectField({
  label,
  hint,
  className,
  ...rest
}: Labeled & ComponentProps<"select">): ReactNode {
  return (
    <Field
      label={label}
      hint={hint}
      className={className}
      control={(props) => <select {...props} {...rest} />}
    />
  );
}

export function CheckField({ label, hint, ...rest }: Labeled & ComponentProps<"input">): ReactNode {
  return (
    <label className="flex min-h-target cursor-pointer items-center gap-3 has-disabled:cursor-not-allowed">
      <input type="checkbox" className="size-6 shrink-0 accent-felt" {...rest} />
      <span className="min-w-0">
        <span className="block font-bold">{label}</span>
        {hint && <span className="block text-ink-soft">{hint}</span>}
      </span>
    </label>
  );
}
