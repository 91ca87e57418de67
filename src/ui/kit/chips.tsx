import { useId, type ReactNode } from "react";

export type Chip<Value> = { value: Value; label: string };

type ChipsProps<Value> = {
  legend: string;
  chips: readonly Chip<Value>[];
  /** Undefined until one is chosen. */
  value: Value | undefined;
  onChange: (value: Value) => void;
};

/** Radio buttons with short labels, side by side. */
export function Chips<Value>({ legend, chips, value, onChange }: ChipsProps<Value>): ReactNode {
  const name = useId();
  return (
    <fieldset className="flex min-w-0 flex-wrap gap-2">
      <legend className="mb-1.5 font-bold">{legend}</legend>
      {chips.map((chip, index) => (
        <label
          key={index}
          className="relative flex min-h-target max-w-full min-w-target items-center justify-center rounded-xl border border-rule-strong bg-white px-3 py-1 font-bold wrap-anywhere text-ink has-checked:border-felt has-checked:bg-felt has-checked:text-on-felt"
        >
          <input
            type="radio"
            name={name}
            checked={chip.value === value}
            onChange={() => onChange(chip.value)}
            className="absolute inset-0 size-full cursor-pointer appearance-none rounded-xl"
          />
          {chip.label}
        </label>
      ))}
    </fieldset>
  );
}

export function numberChips(numbers: readonly number[]): Chip<number>[] {
  return numbers.map((value) => ({ value, label: String(value) }));
}
