import { ArrowDown, ArrowUp, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { checkLine } from "@/engine/card/editor/check-draft";
import { isBlankLine, type DraftLine } from "@/engine/card/editor/draft";
import { Button } from "@/ui/kit/button";
import { Chips } from "@/ui/kit/chips";
import { TextField } from "@/ui/kit/forms/field";
import { Notice } from "@/ui/kit/notice";
import { LineForms } from "@/ui/mahjong/card/line-forms";
import { LineView } from "@/ui/mahjong/card/line-view";
import { GroupColors } from "./group-colors";
import { LineOptions } from "./line-options";

const EXPOSURES = [
  { value: false, label: "X, may be exposed" },
  { value: true, label: "C, concealed" },
];

type LineEditorProps = {
  label: string;
  line: DraftLine;
  /** The name of the line that it repeats. */
  repeats: string | null;
  takesFocus: boolean;
  onChange: (line: DraftLine) => void;
  onMoveUp?: () => void;
  onMoveDown?: () => void;
  onRemove: () => void;
};

export function LineEditor({
  label,
  line,
  repeats,
  takesFocus,
  onChange,
  onMoveUp,
  onMoveDown,
  onRemove,
}: LineEditorProps): ReactNode {
  return (
    <div
      role="group"
      aria-label={label}
      className="grid grid-cols-1 gap-5 border-l-4 border-felt bg-paper p-4 sm:p-5"
    >
      <TextField
        label="The tiles, as printed"
        hint="Such as FF 222 444 666 888. F is a flower, D a dragon and 0 a Soap. Type “or” before a second way."
        className="text-xl font-bold tracking-wide"
        value={line.typed}
        onChange={({ target }) => onChange({ ...line, typed: target.value })}
        maxLength={300}
        autoFocus={takesFocus}
        autoCapitalize="characters"
        autoComplete="off"
        autoCorrect="off"
        spellCheck={false}
      />
      <GroupColors line={line} onChange={onChange} />
      <Outcome line={line} label={label} repeats={repeats} />
      <LineOptions line={line} onChange={onChange} />
      <div className="flex flex-wrap items-end gap-x-6 gap-y-4">
        <Chips
          legend="X or C?"
          chips={EXPOSURES}
          value={line.concealed}
          onChange={(concealed) => onChange({ ...line, concealed })}
        />
        <div className="w-24">
          <TextField
            label="Value"
            inputMode="numeric"
            maxLength={4}
            value={line.value}
            onChange={({ target }) => onChange({ ...line, value: target.value })}
          />
        </div>
        <div className="grow basis-56">
          <TextField
            label="A note, if you like"
            required={false}
            maxLength={300}
            value={line.note}
            onChange={({ target }) => onChange({ ...line, note: target.value })}
          />
        </div>
      </div>
      <div className="flex flex-wrap gap-2">
        <Button variant="secondary" size="compact" disabled={!onMoveUp} onClick={onMoveUp}>
          <ArrowUp /> Move up
        </Button>
        <Button variant="secondary" size="compact" disabled={!onMoveDown} onClick={onMoveDown}>
          <ArrowDown /> Move down
        </Button>
        <Button variant="secondary" size="compact" onClick={onRemove}>
          <Trash2 /> Remove this line
        </Button>
      </div>
    </div>
  );
}

/** The line as it will be printed, or what it lacks. Its height is reserved, so nothing jumps. */
function Outcome({
  line,
  label,
  repeats,
}: Pick<LineEditorProps, "line" | "label" | "repeats">): ReactNode {
  const checked = checkLine(line);
  return (
    <div className="grid min-h-44 grid-cols-1 content-center gap-3 rounded-xl border border-rule bg-ivory p-4 [--tile-width:2.1rem]">
      {checked.ok ? (
        <>
          <LineView line={checked.value} />
          <LineForms line={checked.value} name={label} />
          {repeats && <Notice>{repeatWarning(repeats)}</Notice>}
        </>
      ) : (
        <p className="text-center text-ink-soft">
          {isBlankLine(line) ? "An example hand will appear here." : checked.error}
        </p>
      )}
    </div>
  );
}

export function repeatWarning(repeated: string): string {
  return `Every hand of this line is already in ${repeated}. Check its colors and small print.`;
}
