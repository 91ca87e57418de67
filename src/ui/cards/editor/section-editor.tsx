import { CircleAlert, Pencil, Plus, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { checkLine } from "@/engine/card/editor/check-draft";
import {
  BLANK_LINE,
  isBlankLine,
  type DraftLine,
  type DraftSection,
} from "@/engine/card/editor/draft";
import { lineLabel } from "@/engine/card/editor/write-card";
import { BareButton } from "@/ui/kit/bare-button";
import { Button } from "@/ui/kit/button";
import { TextField } from "@/ui/kit/forms/field";
import { LineView } from "@/ui/mahjong/card/line-view";
import { LineEditor, repeatWarning } from "./line-editor";

type SectionEditorProps = {
  section: DraftSection;
  place: number;
  problem: string | null;
  repeats: readonly (string | null)[];
  /** The one line of the card that is open, if it is in this section. */
  open: { line: number; takesFocus: boolean } | null;
  hasRoom: boolean;
  onOpen: (line: number) => void;
  onChange: (section: DraftSection) => void;
  onRemoveLine: (line: number) => void;
  onRemove: () => void;
};

export function SectionEditor(props: SectionEditorProps): ReactNode {
  const {
    section,
    place,
    problem,
    repeats,
    open,
    hasRoom,
    onOpen,
    onChange,
    onRemoveLine,
    onRemove,
  } = props;
  const { lines } = section;

  function putAt(index: number, line: DraftLine, others: DraftLine[]): void {
    onChange({ ...section, lines: others.toSpliced(index, 0, line) });
    onOpen(index);
  }

  return (
    <section aria-label={`Section ${place + 1}`} className="overflow-hidden paper-card">
      <div className="flex flex-wrap items-end gap-3 bg-felt-wash p-4 sm:px-5">
        <div className="grow basis-56">
          <TextField
            label="Section name"
            hint={problem}
            className="font-display text-xl font-semibold"
            maxLength={60}
            autoFocus={place > 0 && open?.takesFocus === false}
            value={section.name}
            onChange={({ target }) => onChange({ ...section, name: target.value })}
          />
        </div>
        <Button variant="secondary" size="compact" onClick={onRemove}>
          <Trash2 /> Remove section
        </Button>
      </div>
      <ol className="divide-y divide-rule border-y border-rule">
        {lines.map((line, index) => {
          const shared = {
            line,
            label: lineLabel(section, place, index),
            repeats: repeats[index] ?? null,
          };
          const moveTo = (to: number) => () => putAt(to, line, lines.toSpliced(index, 1));
          return (
            <li key={index}>
              {open?.line === index ? (
                <LineEditor
                  {...shared}
                  takesFocus={open.takesFocus}
                  onChange={(changed) =>
                    onChange({ ...section, lines: lines.with(index, changed) })
                  }
                  onMoveUp={index > 0 ? moveTo(index - 1) : undefined}
                  onMoveDown={index < lines.length - 1 ? moveTo(index + 1) : undefined}
                  onRemove={() => onRemoveLine(index)}
                />
              ) : (
                <ClosedLine {...shared} onOpen={() => onOpen(index)} />
              )}
            </li>
          );
        })}
      </ol>
      <div className="p-4 sm:px-5">
        <Button
          variant="secondary"
          disabled={!hasRoom}
          onClick={() => putAt(lines.length, { ...BLANK_LINE }, lines)}
        >
          <Plus /> Add a line
        </Button>
      </div>
    </section>
  );
}

type ClosedLineProps = {
  line: DraftLine;
  label: string;
  repeats: string | null;
  onOpen: () => void;
};

function ClosedLine({ line, label, repeats, onOpen }: ClosedLineProps): ReactNode {
  const checked = checkLine(line);
  const warning = checked.ok
    ? repeats && repeatWarning(repeats)
    : !isBlankLine(line) && checked.error;
  return (
    <BareButton
      onClick={onOpen}
      className="grid min-h-target w-full grid-cols-[minmax(0,1fr)_auto] items-center gap-x-4 gap-y-1 px-4 py-3 text-left -outline-offset-3 hover:bg-paper sm:px-5"
    >
      <span className="sr-only">Change {label}:</span>
      {checked.ok ? (
        <LineView line={checked.value} />
      ) : (
        <span className="text-lg font-bold">{line.typed.trim() || "An empty line"}</span>
      )}
      <Pencil className="size-5 text-ink-soft" />
      {warning && (
        <span className="col-span-2 flex gap-2 font-semibold text-accent">
          <CircleAlert className="mt-0.5 size-5 shrink-0" /> {warning}
        </span>
      )}
    </BareButton>
  );
}
