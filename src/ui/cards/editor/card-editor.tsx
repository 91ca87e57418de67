"use client";

import { ClipboardPaste, Plus, Undo2 } from "lucide-react";
import { useMemo, useState, type ReactNode } from "react";
import { repeatsIn } from "@/engine/card/editor/check-draft";
import {
  BLANK_LINE,
  hasLines,
  isBlankLine,
  type Draft,
  type DraftSection,
} from "@/engine/card/editor/draft";
import { sectionProblem } from "@/engine/card/editor/write-card";
import { CARD_LIMITS } from "@/engine/card/parse-card";
import { Button } from "@/ui/kit/button";
import { TextField } from "@/ui/kit/forms/field";
import { counted } from "@/ui/kit/text/wording";
import { ImportDialog } from "./import-dialog";
import { SectionEditor } from "./section-editor";

type OpenLine = { section: number; line: number; takesFocus: boolean };

type CardEditorProps = {
  draft: Draft;
  onChange: (draft: Draft) => void;
  /** Whether the draft is saved. */
  status: string;
  /** The button that saves the card. */
  children: ReactNode;
};

export function CardEditor({ draft, onChange, status, children }: CardEditorProps): ReactNode {
  const [open, setOpen] = useState<OpenLine | null>(
    hasLines(draft) ? null : { section: 0, line: 0, takesFocus: false },
  );
  const [isImporting, setImporting] = useState(false);
  const [undo, setUndo] = useState<{ what: string; before: Draft } | null>(null);
  const repeats = useMemo(() => repeatsIn(draft), [draft]);
  const { sections } = draft;
  const lines = sections.flatMap((section) => section.lines);
  const hasRoom = Math.max(lines.length, sections.length) < CARD_LIMITS.lines;

  function change(changes: Partial<Draft>): void {
    setUndo(null);
    onChange({ ...draft, ...changes });
  }

  function changeWithUndo(what: string, changes: Partial<Draft>): void {
    change(changes);
    setUndo({ what, before: draft });
    setOpen(null);
  }

  function addSection(): void {
    change({ sections: [...sections, { name: "", lines: [{ ...BLANK_LINE }] }] });
    setOpen({ section: sections.length, line: 0, takesFocus: false });
  }

  function without(section: DraftSection, line: number): DraftSection {
    return { ...section, lines: section.lines.toSpliced(line, 1) };
  }

  return (
    // The margin keeps whatever has the focus clear of the bar at the bottom.
    <div className="grid grid-cols-1 gap-6 **:scroll-mb-32">
      <div className="grid grid-cols-1 items-end gap-4 paper-card p-4 sm:grid-cols-[minmax(0,1fr)_auto] sm:p-5">
        <TextField
          label="The card’s name"
          maxLength={80}
          value={draft.name}
          onChange={({ target }) => change({ name: target.value })}
        />
        <Button variant="secondary" onClick={() => setImporting(true)}>
          <ClipboardPaste /> Paste or open a file
        </Button>
        <TextField
          label="About it, if you like"
          required={false}
          maxLength={300}
          value={draft.about}
          onChange={({ target }) => change({ about: target.value })}
        />
        <TextField
          label="Its year, if it has one"
          required={false}
          maxLength={12}
          value={draft.year}
          onChange={({ target }) => change({ year: target.value })}
        />
      </div>

      {sections.map((section, place) => (
        <SectionEditor
          key={place}
          section={section}
          place={place}
          hasRoom={hasRoom}
          problem={sectionProblem(draft, section)}
          repeats={repeats[place] ?? []}
          open={open?.section === place ? open : null}
          onOpen={(line) => setOpen({ section: place, line, takesFocus: true })}
          onChange={(changed) => change({ sections: sections.with(place, changed) })}
          onRemoveLine={(line) =>
            changeWithUndo("Put the line back", {
              sections: sections.with(place, without(section, line)),
            })
          }
          onRemove={() =>
            changeWithUndo("Put the section back", { sections: sections.toSpliced(place, 1) })
          }
        />
      ))}
      <Button
        variant="secondary"
        className="justify-self-start"
        disabled={!hasRoom}
        onClick={addSection}
      >
        <Plus /> Add a section
      </Button>

      <div className="bottom-2 z-10 flex flex-wrap items-center justify-end gap-x-4 gap-y-2 paper-card p-3 sm:pl-5 [@media(min-height:44rem)]:sticky">
        <p className="mr-auto">
          <b>{counted(lines.filter((line) => !isBlankLine(line)).length, "line")}.</b>{" "}
          <span className="text-ink-soft">{status}</span>
        </p>
        {undo && (
          <Button variant="secondary" autoFocus onClick={() => change(undo.before)}>
            <Undo2 /> {undo.what}
          </Button>
        )}
        {children}
      </div>

      {isImporting && (
        <ImportDialog
          draft={draft}
          onClose={() => setImporting(false)}
          onImport={(imported) => {
            changeWithUndo("Undo the import", imported);
            setImporting(false);
          }}
        />
      )}
    </div>
  );
}
