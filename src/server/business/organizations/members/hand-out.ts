import { createStudent } from "@/server/people/accounts/newcomers";
import {
  administeredOrganization,
  changeOrganization,
} from "@/server/people/licenses/administrators";
import { manageSignIns, storeMemberId } from "@/server/people/licenses/changes";
import { licenseHolders } from "@/server/people/licenses/license-holders";
import { assignLicenses } from "@/server/people/licenses/licenses";
import { identityOf, isSamePerson, type Identity } from "@/server/people/roster/identity";
import type { Actor } from "@/server/platform/actor";
import type { Transaction } from "@/server/platform/database";
import { AppError } from "@/server/platform/errors";
import { groupBy } from "@/server/platform/group-by";
import { requireMail } from "@/server/platform/mail/mail";
import { queueMail } from "@/server/platform/mail/mail-job";
import type { Platform } from "@/server/platform/platform";
import { accepted } from "@/server/platform/procedures/accepted";
import { mapInTurns } from "@/server/platform/worker/take-turns";
import type { ListedMember } from "./member-list";

type Paste = { organizationId: string; text: string };

/** `returning` once had a license; `repeated` is higher up in the same list. */
export type ListEntry = ListedMember & {
  status: "new" | "licensed" | "returning" | "staff" | "repeated";
};

type Match = ListEntry & { personId?: string };
type Member = Identity & { memberId: string | null };

export async function previewHandOut(
  { db, worker }: Platform,
  actor: Actor,
  { organizationId, text }: Paste,
): Promise<ListEntry[]> {
  await administeredOrganization(db, actor, organizationId);
  const people = accepted(await worker.runFor(actor.id, "readMemberList", text), "text");
  const matches = await matchMembers(db, organizationId, people);
  return matches.map(({ name, email, phone, memberId, status }) => {
    return { name, email, phone, memberId, status };
  });
}

/**
 * Everyone on the list gets a license, or nobody does. Pasting it again only brings ids up to date.
 */
export async function handOutLicenses(
  platform: Platform,
  actor: Actor,
  { organizationId, text, sendMail }: Paste & { sendMail: boolean },
): Promise<{ given: number }> {
  await administeredOrganization(platform.db, actor, organizationId);
  const people = accepted(await platform.worker.runFor(actor.id, "readMemberList", text), "text");
  if (sendMail) {
    requireMail(platform.settings, "Please hand out the printed cards instead.");
    await platform.limits.spend("lettersToMembers", actor.id, people.length);
  }
  return changeOrganization(
    platform,
    actor,
    organizationId,
    async ({ tx, organization, record }) => {
      const members: (Match & { personId: string })[] = [];
      for (const match of await matchMembers(tx, organizationId, people)) {
        if (match.status === "repeated" || match.status === "staff") continue;
        members.push({ ...match, personId: match.personId ?? (await createStudent(tx, match)) });
      }
      const joining = members.filter(({ status }) => status !== "licensed");
      await assignLicenses(platform, tx, organizationId, idsOf(joining));

      const created = idsOf(members.filter(({ status }) => status === "new"));
      await manageSignIns(tx, organizationId, created);
      for (const { personId, memberId } of members.filter((member) => member.memberId)) {
        await storeMemberId(tx, { organizationId, personId }, memberId);
      }
      if (sendMail) await mailInvitations(platform, tx, actor, organization.name, joining);
      await record(`Handed out seats to ${joining.length} of the ${people.length} on a list`);
      return { given: joining.length };
    },
  );
}

async function mailInvitations(
  platform: Platform,
  tx: Transaction,
  actor: Actor,
  organizationName: string,
  members: { personId: string }[],
): Promise<void> {
  const confirmed = { personId: actor.id, verifiedAt: { not: null } };
  if (!(await tx.emailAddress.findFirst({ where: confirmed }))) {
    throw new AppError(
      "forbidden",
      "Please confirm your own e-mail address before we write to your members. You can hand out the seats without the e-mail.",
      { field: "sendMail" },
    );
  }
  const addresses = await tx.emailAddress.findMany({
    where: { personId: { in: idsOf(members) } },
    include: { person: { select: { name: true } } },
  });
  for (const { address, person } of addresses) {
    const paragraphs = [
      `Dear ${person.name},`,
      `${organizationName} has given you a seat at Fourteen, where you can learn and play American Mah Jongg. It costs you nothing.`,
      `To begin, open this page and type your e-mail address:\n${platform.settings.appUrl}/sign-in/link`,
    ];
    const subject = `Your Mah Jongg seat from ${organizationName}`;
    await queueMail(platform, { to: address, subject, text: paragraphs.join("\n\n") }, tx);
  }
}

function idsOf(members: { personId: string }[]): string[] {
  return members.map(({ personId }) => personId);
}

async function matchMembers(
  tx: Transaction,
  organizationId: string,
  people: ListedMember[],
): Promise<Match[]> {
  const holders = await mapInTurns(await licenseHolders(tx, organizationId), (holder) => ({
    ...holder,
    ...memberOf(holder),
  }));
  const namesakes = groupBy(holders, ({ nameKey }) => nameKey);
  const staff = await tx.emailAddress.findMany({
    where: { person: { organizationRoles: { some: { organizationId } } } },
    include: { person: { select: { name: true } } },
  });
  const staffMembers = staff.map(({ person, address }) =>
    identityOf({ ...person, email: address }),
  );
  const listed = await mapInTurns(people, memberOf);
  // Two namesakes with different ids both resemble a member who has none, but only one may match.
  const unmatched = new Set(holders);

  return mapInTurns(people.entries(), ([index, person]): Match => {
    const member = memberOf(person);
    if (listed.findIndex((other) => isSameMember(other, member)) < index) {
      return { ...person, status: "repeated" };
    }
    if (staffMembers.some((other) => isSamePerson(other, member))) {
      return { ...person, status: "staff" };
    }
    const holder = namesakes
      .get(member.nameKey)
      ?.find((other) => unmatched.has(other) && isSameMember(other, member));
    if (!holder) return { ...person, status: "new" };
    unmatched.delete(holder);
    const status = holder.holdsLicense ? "licensed" : "returning";
    return { ...person, personId: holder.personId, status };
  });
}

function memberOf(person: Pick<ListedMember, "name" | "email" | "memberId">): Member {
  return { ...identityOf(person), memberId: person.memberId };
}

/** Like an address, a member id may be a couple's, and only tells namesakes apart. */
function isSameMember(a: Member, b: Member): boolean {
  return isSamePerson(a, b) && (a.memberId === b.memberId || !a.memberId || !b.memberId);
}
