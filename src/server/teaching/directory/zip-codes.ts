import zipcodes from "zipcodes";
import { err, ok, type Result } from "@/engine/result";
import { AppError } from "@/server/platform/errors";
import { accepted } from "@/server/platform/procedures/accepted";

/** Takes ZIP+4 too, and gives the five digits. */
export function parseZip(typed: string): Result<string, string> {
  const zip = /^(\d{5})([- ]?\d{4})?$/.exec(typed.trim())?.[1];
  if (!zip) return err("A ZIP code is five digits, such as 60614.");
  return zipcodes.lookup(zip)
    ? ok(zip)
    : err(`We don't know the ZIP code ${zip}. Please check it, or try one next to it.`);
}

/** Where something meets. It needs a ZIP code unless it is online. */
export function zipOrOnline(typed: string, isOnline: boolean): string | null {
  if (typed.trim() === "") {
    if (isOnline) return null;
    throw new AppError(
      "invalid",
      "Please type a ZIP code, or choose online, so that people can find you.",
      { field: "zip" },
    );
  }
  return accepted(parseZip(typed), "zip");
}

/** All that the public is told of a place. */
export function townOf(zip: string | null): string | null {
  const place = zip && zipcodes.lookup(zip);
  return place ? `${place.city}, ${place.state}` : null;
}

/** In a straight line between the two areas' centers. */
export function milesBetween(one: string, other: string): number {
  // Rounding error makes the library answer NaN for some pairs with the same center.
  return zipcodes.distance(one, other) || 0;
}
