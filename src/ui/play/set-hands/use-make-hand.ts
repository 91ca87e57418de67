import { useRouter } from "next/navigation";
import { useVisitorAction } from "@/ui/people/accounts/session";
import type { Action } from "@/ui/platform/use-action";

/** Makes a set hand, as a guest if need be, and opens it. */
export function useMakeHand<Input = void>(
  make: (input: Input) => Promise<{ id: string }>,
): Action<Input> {
  const router = useRouter();
  return useVisitorAction(make, ({ id }) => router.push(`/set-hands/${id}`));
}
