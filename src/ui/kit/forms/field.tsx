import clsx from "clsx";
import { useId, type ComponentProps, type ReactNode } from "react";
import { FieldError, tiesTo, type Field } from "./field-error";

type Labeled = {
  label: string;
  hint?: ReactNode;
  /** Its part of a form's schema. A control whose value is kept in state has none. */
  field?: Field;
};
type PropsOf<Tag extends "input" | "textarea" | "select"> = Labeled &
  Omit<ComponentProps<Tag>, "name">;

/** In a search form, which has no schema: the name of its value in the page's address. */
type Param = { param?: string };

type ControlProps = ReturnType<typeof tiesTo> & { id: string; className: string };

function LabeledControl({
  label,
  hint,
  field,
  className,
  control,
}: Labeled & { className?: string; control: (props: ControlProps) => ReactNode }): ReactNode {
  const id = useId();
  const hintId = `${id}-hint`;
  return (
    <div className="grid content-start gap-1.5">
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
        ...tiesTo(field, hint ? hintId : undefined),
        className: clsx(
          "min-h-target w-full min-w-0 scroll-my-28 rounded-xl border border-rule-strong bg-white px-3.5 py-2 text-ink",
          "aria-invalid:border-accent aria-invalid:ring-1 aria-invalid:ring-accent",
          className,
        ),
      })}
      <FieldError field={field} />
    </div>
  );
}

export function TextField({
  param,
  label,
  hint,
  field,
  className,
  ...rest
}: PropsOf<"input"> & Param): ReactNode {
  return (
    <LabeledControl
      label={label}
      hint={hint}
      field={field}
      className={className}
      control={(props) => (
        <input required={field?.required ?? true} {...props} name={props.name ?? param} {...rest} />
      )}
    />
  );
}

export function TextArea({
  label,
  hint,
  field,
  className,
  ...rest
}: PropsOf<"textarea">): ReactNode {
  return (
    <LabeledControl
      label={label}
      hint={hint}
      field={field}
      className={className}
      control={(props) => <textarea required={field?.required ?? true} {...props} {...rest} />}
    />
  );
}

export function SelectField({
  param,
  label,
  hint,
  field,
  className,
  ...rest
}: PropsOf<"select"> & Param): ReactNode {
  return (
    <LabeledControl
      label={label}
      hint={hint}
      field={field}
      className={className}
      control={(props) => <select {...props} name={props.name ?? param} {...rest} />}
    />
  );
}

export function CheckField({ label, hint, field, ...rest }: PropsOf<"input">): ReactNode {
  return (
    <>
      <label className="flex min-h-target cursor-pointer items-center gap-3 has-disabled:cursor-not-allowed">
        <input
          type="checkbox"
          className="size-6 shrink-0 accent-felt"
          {...tiesTo(field)}
          {...rest}
        />
        <span className="min-w-0">
          <span className="block font-bold">{label}</span>
          {hint && <span className="block text-ink-soft">{hint}</span>}
        </span>
      </label>
      <FieldError field={field} />
    </>
  );
}

type CheckListProps = {
  legend: string;
  field: Field;
  choices: readonly { value: string; label: string }[];
  defaultValue?: readonly string[];
};

/** Several boxes for one field, whose value is the list of those that are ticked. */
export function CheckList({ legend, field, choices, defaultValue }: CheckListProps): ReactNode {
  return (
    <fieldset>
      <legend className="font-bold">{legend}</legend>
      <FieldError field={field} />
      {choices.map(({ value, label }) => (
        <CheckField
          key={value}
          label={label}
          value={value}
          defaultChecked={defaultValue?.includes(value)}
          {...tiesTo(field)}
        />
      ))}
    </fieldset>
  );
}
