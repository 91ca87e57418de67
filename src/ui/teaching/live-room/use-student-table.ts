import { useRouter } from "next/navigation";
import { useEffect, useState } from "react";
import type { Table } from "@/ui/play/tables/use-table";

/** Goes to the student's new table when the teacher assigns a seat somewhere else. */
export function useHerTable({ room, game, isHost }: Table): void {
  const router = useRouter();
  const elsewhere = room?.otherTable?.id;
  // A student who came here to watch may stay for as long as there is a game to see.
  const [cameFrom] = useState(elsewhere);
  const mustGo = !isHost && elsewhere !== undefined && (elsewhere !== cameFrom || !game);

  useEffect(() => {
    if (mustGo) router.replace(`/tables/${elsewhere}`);
  }, [router, mustGo, elsewhere]);
}
