import type { ReactNode } from "react";
import { Notice } from "./notice";

type ListLimitProps = {
  rows: readonly unknown[];
  limit: number;
  /** Which rows were kept, to follow their number: "newest invoices". */
  kept: string;
};

/** Goes with a list that is not paged, and speaks only when that list is full. */
export function ListLimit({ rows, limit, kept }: ListLimitProps): ReactNode {
  if (rows.length < limit) return null;
  return (
    <Notice>
      This page shows only the {limit} {kept}. Any others are still stored.
    </Notice>
  );
}
