import { createStudent, type StudentDetails } from "@/server/people/accounts/newcomers";
import { licenseHolders } from "@/server/people/licenses/license-holders";
import { finderAmong, identityOf } from "@/server/people/roster/identity";
import type { SheetPreview } from "@/server/people/roster/preview";
import type { RosterSource } from "@/server/people/roster/roster-task";
import type { Actor } from "@/server/platform/actor";
import type { Transaction } from "@/server/platform/database";
import type { Platform } from "@/server/platform/platform";
import { accepted } from "@/server/platform/procedures/accepted";
import { changeClass, ledClass } from "../access";
import { requireRoomFor } from "./enrollment";

type Roster = RosterSource & { classId: string };

/** `returning` was once removed from the class, or is known to its organization; `repeated` is higher up in the same list. */
export type RosterEntry = StudentDetails & {
  status: "new" | "enrolled" | "returning" | "repeated";
};

export type RosterPreview = SheetPreview & { entries: RosterEntry[]; problem: string | null };

type Match = RosterEntry & { personId?: string; managesSignIn?: boolean };

/** A list with a problem still shows its columns, since correcting one may solve it. */
export async function previewRoster(
  { db, worker }: Platform,
  actor: Actor,
  { classId, ...source }: Roster,
): Promise<RosterPreview> {
  await ledClass(db, actor, classId);
  const reading = await worker.runFor(actor.id, "readRoster", source);
  const { preview, people } = accepted(reading, source.file ? "file" : "text");
  const matches = people.ok ? await matchRoster(db, classId, people.value) : [];
  return {
    ...preview,
    problem: people.ok ? null : people.error,
    entries: matches.map(({ name, email, phone, status }) => ({ name, email, phone, status })),
  };
}

/** Importing the same list again adds nobody. */
export async function importRoster(
  platform: Platform,
  actor: Actor,
  { classId, ...source }: Roster,
): Promise<{ added: number }> {
  await ledClass(platform.db, actor, classId);
  const reading = accepted(await platform.worker.runFor(actor.id, "readRoster", source));
  const people = accepted(reading.people);
  return changeClass(platform, actor, classId, async (tx) => {
    const matches = await matchRoster(tx, classId, people);
    const joining = matches.filter(({ status }) => status === "new" || status === "returning");
    await requireRoomFor(platform, tx, actor, classId, joining.length);

    for (const match of joining) {
      const personId = match.personId ?? (await createStudent(tx, match));
      await tx.enrollment.upsert({
        where: { classId_personId: { classId, personId } },
        create: {
          classId,
          personId,
          status: "active",
          managesSignIn: match.managesSignIn ?? true,
          createdAt: platform.clock.now(),
        },
        update: { status: "active" },
      });
    }
    return { added: joining.length };
  });
}

async function matchRoster(
  tx: Transaction,
  classId: string,
  people: StudentDetails[],
): Promise<Match[]> {
  // Anyone with the class code can wait under any name, so only the teacher's own tap admits
  // someone.
  const enrollments = await tx.enrollment.findMany({
    where: { classId, status: { not: "waiting" } },
    include: { person: { include: { email: true } } },
  });
  const known = enrollments.map(({ status, person }) => ({
    ...identityOf({ name: person.name, email: person.email?.address ?? null }),
    personId: person.id,
    status,
  }));
  const { organizationId } = await tx.class.findUniqueOrThrow({ where: { id: classId } });
  const holders = organizationId ? await licenseHolders(tx, organizationId) : [];
  const members = holders.map((holder) => ({ ...holder, ...identityOf(holder) }));
  const listed = people.map((person, index) => ({ ...identityOf(person), index }));
  const findListed = finderAmong(listed);
  const findKnown = finderAmong(known);
  const findMember = finderAmong(members);

  return people.map((person, index) => {
    const identity = identityOf(person);
    if (findListed(identity)?.index !== index) return { ...person, status: "repeated" };
    const match = findKnown(identity);
    if (!match) {
      const member = findMember(identity);
      if (!member) return { ...person, status: "new" };
      const { personId, code } = member;
      return { ...person, personId, managesSignIn: code !== null, status: "returning" };
    }
    return {
      ...person,
      personId: match.personId,
      status: match.status === "active" ? "enrolled" : "returning",
    };
  });
}
