import { useRouter } from "next/navigation";
import { useVisitorAction } from "@/ui/people/accounts/session";
import type { Action } from "@/ui/platform/use-action";

/** Opens or joins a table, as a guest if need be, and goes to its page. */
export function useGoToTable<Input>(
  reach: (input: Input) => Promise<{ tableId: string }>,
): Action<Input> {
  const router = useRouter();
  return useVisitorAction(reach, ({ tableId }) => router.push(`/tables/${tableId}`));
}
