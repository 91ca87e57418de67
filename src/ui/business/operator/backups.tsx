import type { ReactNode } from "react";
import type { Outputs } from "@/server/api/root";
import { Notice } from "@/ui/kit/notice";
import { Row, Rows } from "@/ui/kit/rows";
import { Empty } from "@/ui/kit/states";
import { LocalDate } from "@/ui/kit/text/local-date";

export function Backups({ report }: { report: Outputs["operator"]["backups"] }): ReactNode {
  if (!report) {
    return (
      <Empty title="This school doesn’t back itself up">
        <p>
          It runs on PostgreSQL. Use your database’s own backups, or run{" "}
          <code>fourteen backup</code> each day.
        </p>
      </Empty>
    );
  }
  const { folder, backups, isOverdue } = report;
  const [latest] = backups;
  if (!latest) {
    return (
      <Empty title="There is no backup yet">
        One is made each day, once nobody has played for five minutes. If none appears, the server’s
        log says why.
      </Empty>
    );
  }
  return (
    <>
      <Notice tone={isOverdue ? "problem" : "success"}>
        The last backup was made on <LocalDate iso={latest.madeAt} withTime />.
        {isOverdue && " One is due each day. If it has failed, the server’s log says why."}
      </Notice>
      <p className="max-w-prose wrap-anywhere">
        These are on the same disk as the school. Now and then, copy <code>{folder}</code> to
        another computer, and keep it private.
      </p>
      <Rows>
        {backups.map(({ file, madeAt, bytes, isBeforeUpgrade }) => (
          <Row
            key={file}
            title={isBeforeUpgrade ? "Before an upgrade" : "Daily"}
            detail={
              <>
                <LocalDate iso={madeAt} withTime />,{" "}
                {Math.ceil(bytes / 1000).toLocaleString("en-US")}&nbsp;kB
                <code className="block">{file.slice(folder.length + 1)}</code>
              </>
            }
          />
        ))}
      </Rows>
    </>
  );
}
