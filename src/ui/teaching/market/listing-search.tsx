import type { ReactNode } from "react";
import { LONGEST_QUERY } from "@/engine/teaching/library/shelf";
import { SelectField } from "@/ui/kit/forms/field";
import { SearchBar } from "@/ui/kit/forms/search-bar";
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
    <SelectField key={kind} label="Kind" param="kind" defaultValue={kind}>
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
      action={action}
      query={query}
      filters={filters}
    />
  );
}
