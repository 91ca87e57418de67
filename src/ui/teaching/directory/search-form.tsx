import { Search } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/ui/kit/button";
import { SelectField, TextField } from "@/ui/kit/forms/field";

export const DISTANCES = [5, 10, 25, 50, 100];

export type DirectoryQuery = { zip: string; within: number | "online" };

/** A plain form, so that it works before any script arrives and a search has an address. */
export function DirectorySearchForm({ zip, within }: DirectoryQuery): ReactNode {
  return (
    <form
      action="/directory"
      role="search"
      className="flex flex-wrap items-end gap-3 rounded-2xl felt p-5 *:grow"
    >
      <div className="basis-28">
        <TextField
          label="ZIP code"
          param="zip"
          defaultValue={zip}
          required={false}
          inputMode="numeric"
          autoComplete="postal-code"
          maxLength={10}
        />
      </div>
      <div className="basis-40">
        <SelectField label="How far" param="within" defaultValue={within}>
          {DISTANCES.map((miles) => (
            <option key={miles} value={miles}>
              {miles} miles
            </option>
          ))}
          <option value="online">Online</option>
        </SelectField>
      </div>
      <Button type="submit" variant="primaryOnFelt">
        <Search /> Find classes
      </Button>
    </form>
  );
}
