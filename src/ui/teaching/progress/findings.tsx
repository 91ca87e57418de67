import type { ReactNode } from "react";
import type { Outputs } from "@/server/api/root";
import { Disclosure } from "@/ui/kit/disclosure";
import { Rows } from "@/ui/kit/rows";
import { listed } from "@/ui/kit/text/wording";

type Finding = Outputs["progress"]["ofClass"]["findings"][number];

const SHOWN_AT_FIRST = 3;

export function Findings({ findings }: { findings: Finding[] }): ReactNode {
  const more = findings.slice(SHOWN_AT_FIRST);
  return (
    <>
      <FindingList findings={findings.slice(0, SHOWN_AT_FIRST)} />
      {more.length > 0 && (
        <Disclosure title={`${more.length} more`}>
          <FindingList findings={more} />
        </Disclosure>
      )}
    </>
  );
}

function FindingList({ findings }: { findings: Finding[] }): ReactNode {
  return (
    <Rows>
      {findings.map(({ skill, sentence, names, tooSoon }) => (
        <li key={skill} className="px-4 py-3">
          <p className="text-lg font-bold">{sentence}.</p>
          <p className="text-ink-soft">
            {listed(names)}.{tooSoon > 0 && ` For ${tooSoon} more, it is too soon to say.`}
          </p>
        </li>
      ))}
    </Rows>
  );
}
