import type { ReactNode } from "react";

type Operator = { operatorName: string; operatorEmail: string | undefined };

/** Who runs this school, with a way to write to them if they have given one. */
export function OperatorContact({ operatorName, operatorEmail }: Operator): ReactNode {
  if (!operatorEmail) return operatorName;
  return (
    <>
      {operatorName} at <a href={`mailto:${operatorEmail}`}>{operatorEmail}</a>
    </>
  );
}
