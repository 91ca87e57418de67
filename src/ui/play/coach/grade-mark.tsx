import { CircleCheck, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";

/** The few words that open what the coach says of a move. */
export function GradeMark({
  isRight,
  children,
}: {
  isRight: boolean;
  children: ReactNode;
}): ReactNode {
  const Icon = isRight ? CircleCheck : TriangleAlert;
  return (
    <b className={isRight ? "text-felt" : "text-accent"}>
      <Icon className="mr-1 inline size-5 align-text-bottom" />
      {children}
    </b>
  );
}
