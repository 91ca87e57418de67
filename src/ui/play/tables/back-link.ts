import type { Table } from "./use-table";

export function backLink(table: Table): { href: string; label: string } {
  if (table.kind === "hosted") return { href: "/tables", label: "Tables" };
  if (table.kind === "solo")
    return { href: table.coached ? "/practice" : "/play", label: "my games" };
  if (table.isHost && table.class) {
    return {
      href: `/classes/${table.class.id}${table.game?.isShared ? "/room" : ""}`,
      label: table.class.name,
    };
  }
  return { href: "/home", label: "Home" };
}
