import { Upload } from "lucide-react";
import { useState, type ReactNode } from "react";
import { draftOf, draftSchema, hasLines, joinDrafts, type Draft } from "@/engine/card/editor/draft";
import { CARD_LIMITS, parseCard } from "@/engine/card/parse-card";
import { Button } from "@/ui/kit/button";
import { Dialog } from "@/ui/kit/dialog";
import { TextArea } from "@/ui/kit/forms/field";
import { FileButton } from "@/ui/kit/forms/file-button";
import { ProblemNotice } from "@/ui/kit/notice";

const EXAMPLE = `Name: Tuesday Club Card

[Runs]
FFFF 111a 2222a 333b | X 25 | slide
NEWS 11a 22a 33b 44b FF | C 50`;

type ImportDialogProps = { draft: Draft; onImport: (draft: Draft) => void; onClose: () => void };

export function ImportDialog({ draft, onImport, onClose }: ImportDialogProps): ReactNode {
  const [text, setText] = useState("");
  const [problem, setProblem] = useState<string | null>(null);

  async function readFile(file: File): Promise<void> {
    // This much of a huge file is enough for the reader to refuse it.
    setText(await file.slice(0, 2 * CARD_LIMITS.bytes).text());
    setProblem(null);
  }

  function bringInto(base: Draft): void {
    const card = parseCard(text);
    if (!card.ok) return setProblem(card.error.map(({ message }) => message).join("\n"));
    const joined = draftSchema.safeParse(joinDrafts(base, draftOf(card.value)));
    if (joined.success) onImport(joined.data);
    else setProblem(joined.error.issues[0]?.message ?? null);
  }

  return (
    <Dialog title="Paste or open a card file" onClose={onClose}>
      <FileButton onFile={readFile}>
        <Upload /> Choose a file
      </FileButton>
      <TextArea
        label="The card’s text"
        hint="A row has the tiles, then X or C and the value, then any small print, with | between them. The letters a, b and c are the colors."
        rows={8}
        wrap="off"
        spellCheck={false}
        placeholder={EXAMPLE}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <ProblemNotice problem={problem} />
      <div className="flex flex-wrap gap-3">
        <Button onClick={() => bringInto(draft)}>Add these lines</Button>
        {hasLines(draft) && (
          <Button variant="secondary" onClick={() => bringInto({ ...draft, sections: [] })}>
            Use them instead of mine
          </Button>
        )}
      </div>
    </Dialog>
  );
}
