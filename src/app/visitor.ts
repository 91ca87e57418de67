import { currentProfile } from "@/server/api/pages";

type Profile = NonNullable<Awaited<ReturnType<typeof currentProfile>>>;

/** The name on the account that is open in this browser. A guest has none. */
export async function signedInName(): Promise<string | null> {
  const profile = await currentProfile();
  return profile && !profile.isGuest ? profile.name : null;
}

/** The viewer's profile, if it signs in by e-mail, as teachers and organization staff must. */
export async function ownAccount(): Promise<Profile | null> {
  const profile = await currentProfile();
  return profile && !profile.isGuest && !profile.personalCode ? profile : null;
}
