import type { Prisma } from "@/generated/prisma/client";
import type { Transaction } from "@/server/platform/database";
import { queueMail } from "@/server/platform/mail/mail-job";
import type { Platform } from "@/server/platform/platform";
import { TIMES } from "./inputs";

const SEATS = 4;

/**
 * Fills the free places first, and then starts new foursomes. Whoever asked first is placed first.
 */
export async function matchGraduates(
  platform: Platform,
  tx: Transaction,
  pool: Prisma.ClassWhereInput,
): Promise<void> {
  async function waitingFor(time: string, most: number): Promise<string[]> {
    const places = await tx.foursomePlace.findMany({
      where: { class: pool, foursomeId: null, times: { has: time } },
      orderBy: [{ createdAt: "asc" }, { personId: "asc" }],
      take: most,
    });
    return places.map(({ personId }) => personId);
  }

  async function seat(foursomeId: string, personIds: string[]): Promise<void> {
    if (personIds.length === 0) return;
    await tx.foursomePlace.updateMany({
      where: { personId: { in: personIds } },
      data: { foursomeId },
    });
    await introduce(platform, tx, foursomeId);
  }

  const foursomes = await tx.foursome.findMany({
    where: { places: { some: { class: pool } } },
    include: { _count: { select: { places: true } } },
  });
  for (const { id, time, _count } of foursomes) {
    if (_count.places < SEATS) await seat(id, await waitingFor(time, SEATS - _count.places));
  }
  for (const time of TIMES) {
    const four = await waitingFor(time, SEATS);
    if (four.length === SEATS) await seat((await tx.foursome.create({ data: { time } })).id, four);
  }
}

/**
 * The letter holds no contact details: they stay on the home page, where leaving withdraws them.
 */
async function introduce(platform: Platform, tx: Transaction, foursomeId: string): Promise<void> {
  const people = await tx.person.findMany({
    where: { foursomePlace: { foursomeId } },
    include: { email: true },
    orderBy: { name: "asc" },
  });
  const names = new Intl.ListFormat("en-US").format(people.map(({ name }) => name));
  const text = `Your table is ${names}.\n\nYour home page says when you are all free, and how to reach each other:\n\n${platform.settings.appUrl}/home`;
  for (const to of new Set(people.flatMap(({ email }) => email?.address ?? []))) {
    await queueMail(platform, { to, subject: "Your Mah Jongg foursome", text }, tx);
  }
}
