import type { Merging } from "@/server/platform/personal-data/declare";
import type { Seating, Wishes } from "./arrange-seats";
import { seatingOf } from "./stored-seating";

type Ids = { fromId: string; intoId: string };

/** Seatings and wishes name people inside JSON, where no foreign key follows a merge. */
export async function mergeSeating({ tx, from, into }: Merging): Promise<void> {
  const ids = { fromId: from.id, intoId: into.id };
  const theirs = { some: { personId: from.id } };
  const where = {
    class: { OR: [{ enrollments: theirs }, { meetings: { some: { attendance: theirs } } }] },
  };

  for (const meeting of await tx.meeting.findMany({ where })) {
    const seating = seatingOf(meeting);
    if (!seating?.flat().includes(from.id)) continue;
    await tx.meeting.update({
      where: { id: meeting.id },
      data: { seating: mergedSeating(seating, ids) },
    });
  }
  for (const { classId, wishes } of await tx.seatingWishes.findMany({ where })) {
    await tx.seatingWishes.update({
      where: { classId },
      data: { wishes: mergedWishes(wishes as Wishes, ids) },
    });
  }
}

/** Where both were seated, the kept account keeps its seat and the other is left empty. */
function mergedSeating(seating: Seating, { fromId, intoId }: Ids): Seating {
  const successor = seating.flat().includes(intoId) ? null : intoId;
  return seating.map((seats) => seats.map((id) => (id === fromId ? successor : id)));
}

/** Where both have a wish of one kind, the kept account's stands. */
function mergedWishes({ together, fixed }: Wishes, ids: Ids): Wishes {
  const { fromId, intoId } = ids;
  const hasFixedSeat = fixed.some(({ personId }) => personId === intoId);
  return {
    together: mergedSeating(together, ids)
      .map((group) => group.filter((id) => id !== null))
      .filter((group) => group.length > 1),
    fixed: fixed.flatMap((seat) => {
      if (seat.personId !== fromId) return seat;
      return hasFixedSeat ? [] : { ...seat, personId: intoId };
    }),
  };
}
