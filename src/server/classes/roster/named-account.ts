import type { Actor, Visitor } from "@/server/accounts/actor";
import { identityOf } from "./identity";

/** The account that is open on this device, unless the form names someone else: devices are shared. */
export function namedAccount({ actor }: Visitor, typedName: string | undefined): Actor | null {
  if (!actor || actor.isGuest) return null;
  const keyOf = (name: string): string => identityOf({ name, email: null }).nameKey;
  return !typedName || keyOf(typedName) === keyOf(actor.name) ? actor : null;
}
