import type { ReactNode } from "react";

export type SiteDetails = {
  operatorName: string;
  operatorEmail: string | undefined;
  sendsMail: boolean;
};

type Operator = Pick<SiteDetails, "operatorName" | "operatorEmail">;

/** Who runs this school, with a way to write to them if they have given one. */
export function OperatorContact({ operatorName, operatorEmail }: Operator): ReactNode {
  if (!operatorEmail) return operatorName;
  return (
    <>
      {operatorName} at <a href={`mailto:${operatorEmail}`}>{operatorEmail}</a>
    </>
  );
}
