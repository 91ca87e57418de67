export const LEVEL_NAMES = {
  beginner: "Beginners",
  intermediate: "Some experience",
  experienced: "Experienced players",
  everyone: "All levels",
};

export type Level = keyof typeof LEVEL_NAMES;

export type ListedClass = {
  id: string;
  name: string;
  about: string;
  level: Level;
  priceCents: number;
  town: string | null;
  isOnline: boolean;
  nextDate: string | null;
  placesLeft: number;
  confirmedAt: string;
};

export type Listing = {
  id: string;
  name: string;
  about: string;
  isOrganization: boolean;
  town: string | null;
  teachesOnline: boolean;
  confirmedAt: string;
  classes: ListedClass[];
};

export function whereabouts(town: string | null, isOnline: boolean): string {
  if (!town) return "Online";
  return isOnline ? `${town}, and online` : town;
}

export function describeListing({ isOrganization, town, teachesOnline }: Listing): string {
  return `${isOrganization ? "Organization" : "Teacher"} · ${whereabouts(town, teachesOnline)}`;
}

export function askLabel({ placesLeft }: ListedClass): string {
  return placesLeft > 0 ? "Ask for a place" : "Join the waiting list";
}
