import type { Outputs } from "@/server/api/root";

export const LEVEL_NAMES = {
  beginner: "Beginners",
  intermediate: "Some experience",
  experienced: "Experienced players",
  everyone: "All levels",
};

export type ListedClass = Outputs["directory"]["profile"]["classes"][number];

type DirectoryListing = Omit<Outputs["directory"]["profile"], "takesMessages" | "mayTakeDown">;

export function whereabouts(town: string | null, isOnline: boolean): string {
  if (!town) return "Online";
  return isOnline ? `${town}, and online` : town;
}

export function describeListing({ isOrganization, town, teachesOnline }: DirectoryListing): string {
  return `${isOrganization ? "Organization" : "Teacher"} · ${whereabouts(town, teachesOnline)}`;
}

export function askLabel({ placesLeft }: ListedClass): string {
  return placesLeft > 0 ? "Ask for a place" : "Join the waiting list";
}
