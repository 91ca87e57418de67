import { expect, it } from "vitest";
import { dateFor } from "./reader-date";

const EVENING_IN_CALIFORNIA = new Date("2028-01-03T02:23:00Z");

it("gives the day on the reader's calendar", () => {
  const dayIn = (timeZone) => dateFor({ timeZone }, EVENING_IN_CALIFORNIA);
  expect(dayIn("America/Los_Angeles")).toBe("January 2, 2028");
  expect(dayIn("Europe/London")).toBe("January 3, 2028");
});

it("is never later than any reader's day when the zone is not known", () => {
  for (const timeZone of ["America/Los_Angeles", "Pacific/Honolulu", "Pacific/Pago_Pago"]) {
    for (let hour = 0; hour < 24; hour++) {
      const moment = new Date(Date.UTC(2028, 0, 3, hour, 59));
      const [said, truth] = [null, timeZone].map((zone) => dateFor({ timeZone: zone }, moment));
      expect(Date.parse(said)).toBeLessThanOrEqual(Date.parse(truth));
    }
  }
});
