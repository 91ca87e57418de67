import {
  NAME,
  one,
  type Merging,
  type PersonalData,
} from "@/server/platform/personal-data/declare";
import { giveUpPlace, leaveFoursome } from "./foursomes";

export const foursomesData: PersonalData = {
  relations: {
    foursomePlace: one("FoursomePlace", [{ class: NAME }, "times", "contact", "createdAt"], {
      beforeMerge: keepOnePlace,
    }),
  },

  beforeErasure: leaveFoursome,
};

/** A place in a foursome stays before one that is waiting, and takes the times of both. */
async function keepOnePlace({ platform, tx, from, into }: Merging): Promise<void> {
  const other = await tx.foursomePlace.findUnique({ where: { personId: from.id } });
  const kept = other && (await tx.foursomePlace.findUnique({ where: { personId: into.id } }));
  if (!other || !kept) return;
  const [stays, goes] = other.foursomeId && !kept.foursomeId ? [other, kept] : [kept, other];
  await tx.foursomePlace.update({
    where: { personId: stays.personId },
    data: { times: [...new Set([...stays.times, ...goes.times])] },
  });
  await giveUpPlace(platform, tx, goes.personId);
}
