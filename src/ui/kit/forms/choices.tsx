import { useId, type ComponentProps, type ReactNode } from "react";
import { FieldError, tiesTo, type Field } from "./field-error";

export type ChoiceOption<Value> = { value: Value; label: string; detail?: ReactNode };

type ChoicesProps<Value> = {
  legend: string;
  field?: Field;
  choices: readonly ChoiceOption<Value>[];
  defaultValue?: Value;
  onChange?: (value: Value) => void;
};

/** Radio buttons, each with its whole box to tap. */
export function Choices<Value extends string>({
  legend,
  field,
  choices,
  defaultValue,
  onChange,
}: ChoicesProps<Value>): ReactNode {
  const ownName = useId();
  return (
    <fieldset className="grid min-w-0 gap-2">
      <legend className="mb-1.5 font-bold">{legend}</legend>
      <FieldError field={field} />
      {choices.map(({ value, label, detail }) => (
        <BoxedInput
          key={value}
          label={label}
          detail={detail}
          type="radio"
          {...tiesTo(field)}
          name={field?.name ?? ownName}
          value={value}
          defaultChecked={value === defaultValue}
          onChange={() => onChange?.(value)}
        />
      ))}
    </fieldset>
  );
}

type SwitchProps = {
  label: string;
  detail: string;
  defaultChecked?: boolean;
  field?: Field;
  onChange?: (isOn: boolean) => void;
};

/** A check box with its whole box to tap. */
export function Switch({ field, onChange, ...rest }: SwitchProps): ReactNode {
  return (
    <>
      <BoxedInput
        type="checkbox"
        onChange={({ target }) => onChange?.(target.checked)}
        {...tiesTo(field)}
        {...rest}
      />
      <FieldError field={field} />
    </>
  );
}

function BoxedInput({
  label,
  detail,
  ...input
}: { label: string; detail: ReactNode } & ComponentProps<"input">): ReactNode {
  return (
    <label className="flex min-h-target cursor-pointer items-center gap-3 rounded-xl border border-rule-strong bg-white px-4 py-2 has-checked:border-felt has-checked:bg-felt-wash has-checked:ring-1 has-checked:ring-felt">
      <input className="size-6 shrink-0 accent-felt" {...input} />
      <span>
        <span className="block font-bold">{label}</span>
        {detail && <span className="block text-ink-soft">{detail}</span>}
      </span>
    </label>
  );
}
