import type { ReactNode } from "react";
import { SelectField } from "@/components/ui/field";
import { SearchBar } from "@/components/ui/search-bar";
import { LONGEST_QUERY } from "@/engine/library/shelf";
import { KINDS } from "./listing-card";

/** Without `kind` it does not ask for one. */
export function ListingSearch({
  action,
  query,
  kind,
}: {
  action: string;
  query: string;
  kind?: string;
}): ReactNode {
  const filters = kind !== undefined && (
    <SelectField key={kind} label="Kind" name="kind" defaultValue={kind}>
      <option value="">Everything</option>
      {Object.entries(KINDS).map(([value, { name }]) => (
        <option key={value} value={value}>
          {name}s
        </option>
      ))}
    </SelectField>
  );
  return (
    <SearchBar
      label="Search by subject or teacher"
      maxLength={LONGEST_QUERY}
      {...{ action, query, filters }}
    />
  );
}
