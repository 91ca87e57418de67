import type { Actor } from "@/server/accounts/actor";
import { createStudent, type StudentDetails } from "@/server/accounts/newcomers";
import { accepted } from "@/server/input/accepted";
import type { Transaction } from "@/server/platform/database";
import type { Platform } from "@/server/platform/platform";
import { seatHolders } from "@/server/seats/seat-holders";
import { changeClass, ledClass } from "../access";
import { requireRoomFor } from "../enrollment";
import { identityOf, isSamePerson } from "./identity";
import type { Layout } from "./layout";
import { peopleIn } from "./parse-roster";
import { previewSheet, type SheetPreview } from "./preview";
import { sheetOfFile } from "./roster-file";
import type { Sheet } from "./sheet";
import { sheetOfText } from "./text-sheet";

/** What she pasted or the file that she chose, with her corrections if she has made any. */
type Roster = {
  classId: string;
  text?: string;
  file?: { name: string; base64: string };
  layout?: Layout;
};

/** `returning` was once removed from the class, or is known to its organization; `repeated` is higher up in the same list. */
export type RosterEntry = StudentDetails & {
  standing: "new" | "enrolled" | "returning" | "repeated";
};

export type RosterPreview = SheetPreview & { entries: RosterEntry[]; problem: string | null };

type Match = RosterEntry & { personId?: string; managesSignIn?: boolean };

/** A list with a problem still shows its columns, since correcting one may be the cure. */
export async function previewRoster(
  { db }: Platform,
  actor: Actor,
  { classId, layout, ...source }: Roster,
): Promise<RosterPreview> {
  await ledClass(db, actor, classId);
  const sheet = await sheetOf(source);
  const people = peopleIn(sheet, layout);
  const matches = people.ok ? await matchRoster(db, classId, people.value) : [];
  return {
    ...previewSheet(sheet, layout),
    problem: people.ok ? null : people.error,
    entries: matches.map(({ name, email, phone, standing }) => ({ name, email, phone, standing })),
  };
}

/** Importing the same list again adds nobody. */
export async function importRoster(
  platform: Platform,
  actor: Actor,
  { classId, layout, ...source }: Roster,
): Promise<{ added: number }> {
  await ledClass(platform.db, actor, classId);
  const people = accepted(peopleIn(await sheetOf(source), layout));
  return changeClass(platform, actor, classId, async (tx) => {
    const matches = await matchRoster(tx, classId, people);
    const joining = matches.filter(
      ({ standing }) => standing === "new" || standing === "returning",
    );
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

async function sheetOf({ text = "", file }: Pick<Roster, "text" | "file">): Promise<Sheet> {
  return accepted(
    file ? await sheetOfFile(file.name, Buffer.from(file.base64, "base64")) : sheetOfText(text),
  );
}

async function matchRoster(
  tx: Transaction,
  classId: string,
  people: StudentDetails[],
): Promise<Match[]> {
  // Anyone with the class code can wait under any name, so only the teacher's own tap lets her in.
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
  const holders = organizationId ? await seatHolders(tx, organizationId) : [];
  const members = holders.map((holder) => ({ ...holder, ...identityOf(holder) }));
  const listed = people.map(identityOf);

  return people.map((person, index) => {
    const identity = identityOf(person);
    if (listed.findIndex((other) => isSamePerson(other, identity)) < index)
      return { ...person, standing: "repeated" };
    const match = known.find((other) => isSamePerson(other, identity));
    if (!match) {
      const member = members.find((other) => isSamePerson(other, identity));
      if (!member) return { ...person, standing: "new" };
      const { personId, code } = member;
      return { ...person, personId, managesSignIn: code !== null, standing: "returning" };
    }
    return {
      ...person,
      personId: match.personId,
      standing: match.status === "active" ? "enrolled" : "returning",
    };
  });
}
