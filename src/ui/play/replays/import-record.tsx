"use client";

import { Upload } from "lucide-react";
import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { RECORD_SIZE_LIMIT } from "@/engine/record/parse-record";
import { FILE_TOO_LARGE, MOST_GAMES_IN_A_FILE } from "@/engine/record/replay/record-file";
import { FileButton } from "@/ui/kit/forms/file-button";
import { Notice, ProblemNotice } from "@/ui/kit/notice";
import { useVisitorAction } from "@/ui/people/accounts/session";
import { useTRPCClient } from "@/ui/platform/api";

export function ImportRecord(): ReactNode {
  const api = useTRPCClient();
  const router = useRouter();
  const [isTooLarge, setTooLarge] = useState(false);
  const [imported, setImported] = useState(0);

  const { run, busy, problem } = useVisitorAction(
    async (file: File) => api.replays.import.mutate({ text: await file.text() }),
    ({ ids }) => (ids.length === 1 ? router.push(`/replays/${ids[0]}`) : setImported(ids.length)),
  );

  function choose(file: File): void {
    setImported(0);
    setTooLarge(file.size > RECORD_SIZE_LIMIT);
    if (file.size <= RECORD_SIZE_LIMIT) run(file);
  }

  return (
    <div className="grid justify-items-start gap-3">
      <p className="max-w-prose">
        A record is a game saved as a file, which a friend or a teacher can export and send to you.
        One file may hold up to {MOST_GAMES_IN_A_FILE} games.
      </p>
      <FileButton busy={busy} onFile={choose}>
        <Upload /> Choose a record file
      </FileButton>
      <ProblemNotice problem={isTooLarge ? FILE_TOO_LARGE : problem} />
      {imported > 0 && <Notice tone="success">Those {imported} games are in your list.</Notice>}
    </div>
  );
}
