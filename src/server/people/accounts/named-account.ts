import { nameKeyOf } from "@/engine/text";
import type { Actor, Visitor } from "@/server/platform/actor";

/** The account that is open on this device, unless the form names someone else: devices are shared. */
export function namedAccount({ actor }: Visitor, typedName: string | undefined): Actor | null {
  if (!actor || actor.isGuest) return null;
  return !typedName || nameKeyOf(typedName) === nameKeyOf(actor.name) ? actor : null;
}
