import { readPage, rowsIn, type Paging } from "@/server/platform/lists/paging";
import type { Platform } from "@/server/platform/platform";
import { listedProfiles, publicProfile, type PublicProfile } from "./public-listings";
import { milesBetween, parseZip, townOf } from "./zip-codes";

const PAGE_SIZE = 40;

export type DirectoryQuery = { zip: string; within: number | "online"; page: number };

export type Match = PublicProfile & { miles: number | null };

export type DirectoryResults = {
  /** Why the ZIP code could not be used. */
  problem: string | null;
  /** The town at the center of the search, if there is one. */
  town: string | null;
  total: number;
  matches: Match[];
  paging: Paging;
  /** The first few, offered when the area has no open class. */
  online: Match[];
};

export async function searchDirectory(
  platform: Platform,
  { zip: typed, within, page }: DirectoryQuery,
): Promise<DirectoryResults> {
  if (within === "online") return results(await online(platform), page);
  if (typed.trim() === "") {
    const everyone = await listedProfiles(platform, {});
    return results(
      everyone.map((profile) => ({ ...publicProfile(profile), miles: null })),
      page,
    );
  }
  const zip = parseZip(typed);
  if (!zip.ok) return { ...(await results([], page)), problem: zip.error };

  const matches = await near(platform, zip.value, within);
  const hasClass = matches.some(({ classes }) => classes.length > 0);
  const others = hasClass ? [] : await online(platform);
  return {
    ...(await results(matches, page)),
    town: townOf(zip.value),
    online: others
      .filter(({ id, classes }) => classes.length > 0 || !matches.some((match) => match.id === id))
      .slice(0, PAGE_SIZE),
  };
}

async function results(matches: Match[], page: number): Promise<DirectoryResults> {
  const { rows, paging } = await readPage(page, (range) => rowsIn(matches, range), PAGE_SIZE);
  return {
    problem: null,
    town: null,
    total: matches.length,
    matches: rows,
    paging,
    online: [],
  };
}

/** Those with an open class come first. */
async function online(platform: Platform): Promise<Match[]> {
  const profiles = await listedProfiles(platform, {
    OR: [{ teachesOnline: true }, { classes: { some: { isOnline: true } } }],
  });
  return profiles
    .map((profile) => ({ ...profile, classes: profile.classes.filter(({ isOnline }) => isOnline) }))
    .filter(({ teachesOnline, classes }) => teachesOnline || classes.length > 0)
    .toSorted((one, other) => Math.sign(other.classes.length) - Math.sign(one.classes.length))
    .map((profile) => ({ ...publicProfile(profile), miles: null }));
}

/** Nearest first, each with only the classes that are within reach. */
async function near(platform: Platform, center: string, within: number): Promise<Match[]> {
  const { db } = platform;
  const milesTo = ({ zip }: { zip: string | null }): number =>
    zip ? milesBetween(center, zip) : Infinity;
  const inUse = [
    ...(await db.directoryProfile.groupBy({ by: "zip" })),
    ...(await db.directoryClass.groupBy({ by: "zip" })),
  ];
  const zip = {
    in: inUse.flatMap((place) => (place.zip && milesTo(place) <= within ? place.zip : [])),
  };

  const profiles = await listedProfiles(platform, {
    OR: [{ zip }, { classes: { some: { zip } } }],
  });
  return profiles
    .map((profile) => {
      const classes = profile.classes.filter((listed) => milesTo(listed) <= within);
      const miles = Math.min(...(classes.length > 0 ? classes : [profile]).map(milesTo));
      return { ...publicProfile({ ...profile, classes }), miles };
    })
    .filter(({ miles }) => miles <= within)
    .toSorted((one, other) => one.miles - other.miles);
}
