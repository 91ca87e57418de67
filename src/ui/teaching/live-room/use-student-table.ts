import { useRouter } from "next/navigation";
import { useEffect, useState } from "react";
import type { Table } from "@/ui/play/tables/use-table";

/** Follows a student to her new table when her teacher seats her, or moves her, somewhere else. */
export function useHerTable({ room, game, isHost }: Table): void {
  const router = useRouter();
  const elsewhere = room?.herOtherTable?.id;
  // If she came here on purpose to watch, she may stay for as long as there is something to see.
  const [cameFrom] = useState(elsewhere);
  const mustGo = !isHost && elsewhere !== undefined && (elsewhere !== cameFrom || !game);

  useEffect(() => {
    if (mustGo) router.replace(`/tables/${elsewhere}`);
  }, [router, mustGo, elsewhere]);
}
