import { nameKeyOf } from "@/engine/text";
import type { StudentDetails } from "@/server/people/accounts/newcomers";
import { groupBy } from "@/server/platform/group-by";

export type Identity = { nameKey: string; email: string | null };

export function identityOf({ name, email }: Pick<StudentDetails, "name" | "email">): Identity {
  return { nameKey: nameKeyOf(name), email };
}

/** An address alone proves nothing, since a couple may share one. It only tells namesakes apart. */
export function isSamePerson(a: Identity, b: Identity): boolean {
  return a.nameKey === b.nameKey && (a.email === b.email || !a.email || !b.email);
}

/** Finds the first of these who is the same person, without going through them all each time. */
export function finderAmong<Person extends Identity>(
  people: Person[],
): (identity: Identity) => Person | undefined {
  const byName = groupBy(people, ({ nameKey }) => nameKey);
  return (identity) => byName.get(identity.nameKey)?.find((other) => isSamePerson(other, identity));
}
