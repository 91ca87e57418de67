import { Search } from "lucide-react";
import Form from "next/form";
import type { ReactNode } from "react";
import { Button } from "../button";
import { TextField } from "./field";

type SearchBarProps = {
  action: string;
  label: string;
  hint?: string;
  query: string;
  maxLength: number;
  /** More fields, before the button. */
  filters?: ReactNode;
  /** After the button. */
  children?: ReactNode;
};

/** Puts the search words into the address, as `q`. */
export function SearchBar({
  action,
  query,
  filters,
  children,
  ...field
}: SearchBarProps): ReactNode {
  return (
    <Form action={action} role="search" scroll={false} className="flex flex-wrap items-end gap-3">
      <div className="grow basis-64">
        <TextField
          key={query}
          type="search"
          param="q"
          required={false}
          defaultValue={query}
          {...field}
        />
      </div>
      {filters}
      <Button type="submit">
        <Search /> Search
      </Button>
      {children}
    </Form>
  );
}
