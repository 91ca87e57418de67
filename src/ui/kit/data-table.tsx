import clsx from "clsx";
import type { ReactNode } from "react";

export type Column<Row> = {
  heading: string;
  cell(row: Row): ReactNode;
  isNumber?: boolean;
};

type DataTableProps<Row> = {
  label: string;
  /** The first one names each row. */
  columns: readonly Column<Row>[];
  rows: readonly Row[];
  keyOf(row: Row): string | number;
};

/** On a narrow screen it scrolls sideways by itself, so that the page never does. */
export function DataTable<Row>({ label, columns, rows, keyOf }: DataTableProps<Row>): ReactNode {
  const cellClasses = ({ isNumber }: Column<Row>): string =>
    clsx("px-3 py-2 print:px-1.5 print:py-1", isNumber ? "text-right tabular-nums" : "text-left");
  return (
    <div
      role="group"
      aria-label={label}
      tabIndex={0}
      className="relative overflow-x-auto paper-card print:overflow-visible print:rounded-none print:border-0 print:bg-white print:shadow-none"
    >
      <table aria-label={label} className="w-full">
        <thead className="bg-paper-deep print:bg-white">
          <tr>
            {columns.map((column) => (
              <th key={column.heading} scope="col" className={cellClasses(column)}>
                {column.heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={keyOf(row)} className="break-inside-avoid border-t border-rule">
              {columns.map((column, index) => {
                const Cell = index === 0 ? "th" : "td";
                return (
                  <Cell
                    key={column.heading}
                    scope={index === 0 ? "row" : undefined}
                    className={clsx(cellClasses(column), index === 0 && "font-semibold")}
                  >
                    {column.cell(row)}
                  </Cell>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
