import type { Class, Prisma } from "@/generated/prisma/client";
import type { Actor } from "@/server/platform/actor";
import type { Transaction } from "@/server/platform/database";
import { found } from "@/server/platform/errors";
import { readPage, type Paged } from "@/server/platform/lists/paging";
import { sendsMail } from "@/server/platform/mail/mail";
import { queueMail } from "@/server/platform/mail/mail-job";
import type { Platform } from "@/server/platform/platform";
import type { Settings } from "@/server/platform/settings";
import { changeClass, ledClass, studentsOf } from "@/server/teaching/classes/access";
import { dayInWords, timeForReader, timeInWords } from "./local-time";

/** Puts a meeting's time into words for one reader. */
export type TimeFormatter = (moment: Date) => string;

export type AnnouncementDraft = {
  subject: string;
  text: (timeOf: TimeFormatter) => string;
  mailFooter?: (personId: string) => string;
};

export type PhoneCall = { id: string; name: string; phone: string | null };

/** How many students an announcement was mailed to, and who is left for the teacher to phone. */
export type Delivery = { mailed: number; toPhone: PhoneCall[] };

export type ShownAnnouncement = { id: string; text: string; day: string };

/**
 * Makes a change and announces it in one transaction, so that neither happens alone. Where `change`
 * gives no announcement, nobody is told.
 */
export async function changeAndAnnounce(
  platform: Platform,
  actor: Actor,
  classId: string,
  change: (tx: Transaction, taught: Class) => Promise<AnnouncementDraft | null>,
): Promise<Delivery | null> {
  await ledClass(platform.db, actor, classId);
  await platform.limits.spend("noticesFromTeacher", actor.id);
  const letters = await platform.db.emailAddress.count({ where: addressesIn(classId) });
  await platform.limits.spend("lettersToClasses", actor.id, letters);
  return changeClass(platform, actor, classId, async (tx, taught) => {
    const draft = await change(tx, taught);
    if (!draft) return null;
    const createdAt = platform.clock.now();
    const text = draft.text((moment) => timeInWords(moment, taught.timeZone));
    await tx.announcement.create({ data: { classId, text, createdAt } });
    return {
      mailed: sendsMail(platform.settings)
        ? await mailClass(platform, tx, actor, taught, draft)
        : 0,
      toPhone: await phoneList(platform.settings, tx, classId),
    };
  });
}

export function announce(
  platform: Platform,
  actor: Actor,
  { classId, text }: { classId: string; text: string },
): Promise<Delivery | null> {
  return changeAndAnnounce(platform, actor, classId, async () => ({
    subject: `a note from ${actor.name}`,
    text: () => text,
  }));
}

export async function removeAnnouncement(
  platform: Platform,
  actor: Actor,
  { classId, announcementId: id }: { classId: string; announcementId: string },
): Promise<void> {
  await changeClass(platform, actor, classId, async (tx) => {
    found(await tx.announcement.findFirst({ where: { id, classId } }), "announcement");
    await tx.announcement.delete({ where: { id } });
  });
}

/** The newest first. */
export async function announcementsOf(
  tx: Transaction,
  { id: classId, timeZone }: Class,
  page: number,
  pageSize: number,
): Promise<Paged<ShownAnnouncement>> {
  const { rows, paging } = await readPage(
    page,
    (range) =>
      tx.announcement.findMany({
        where: { classId },
        orderBy: [{ createdAt: "desc" }, { id: "asc" }],
        ...range,
      }),
    pageSize,
  );
  return {
    paging,
    rows: rows.map(({ id, text, createdAt }) => ({
      id,
      text,
      day: dayInWords(createdAt, timeZone),
    })),
  };
}

/** The students whom no mail reaches. */
export function phoneList(
  settings: Settings,
  tx: Transaction,
  classId: string,
): Promise<PhoneCall[]> {
  return tx.person.findMany({
    where: { email: sendsMail(settings) ? null : undefined, ...studentsOf(classId) },
    select: { id: true, name: true, phone: true },
    orderBy: { name: "asc" },
  });
}

function addressesIn(classId: string): Prisma.EmailAddressWhereInput {
  return { person: studentsOf(classId) };
}

/** A couple who share an address get one letter, which greets them both. */
async function mailClass(
  platform: Platform,
  tx: Transaction,
  actor: Actor,
  { id: classId, name: className, timeZone }: Class,
  { subject, text, mailFooter }: AnnouncementDraft,
): Promise<number> {
  const students = await tx.emailAddress.findMany({
    where: addressesIn(classId),
    include: { person: { select: { name: true, timeZone: true } } },
    orderBy: { person: { name: "asc" } },
  });
  for (const [to, personId] of new Map(students.map((each) => [each.address, each.personId]))) {
    const readers = students.filter(({ address }) => address === to).map(({ person }) => person);
    const names = readers.map(({ name }) => name);
    const ownZone = readers.find((reader) => reader.timeZone)?.timeZone ?? timeZone;
    const paragraphs = [
      `Dear ${new Intl.ListFormat("en-US").format(names)},`,
      text((moment) => timeForReader(moment, timeZone, ownZone)),
      mailFooter?.(personId),
      `${actor.name}\n${className}\n${platform.settings.appUrl}/home`,
    ];
    const letter = paragraphs.filter(Boolean).join("\n\n");
    await queueMail(platform, { to, subject: `${className}: ${subject}`, text: letter }, tx);
  }
  return students.length;
}
