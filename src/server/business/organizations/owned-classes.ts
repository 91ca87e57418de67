import {
  administeredOrganization,
  changeOrganization,
} from "@/server/people/licenses/administrators";
import type { Actor } from "@/server/platform/actor";
import { found } from "@/server/platform/errors";
import type { Platform } from "@/server/platform/platform";
import { putOnClassStaff } from "@/server/teaching/classes/staff/untaught-classes";
import { staffMemberOf } from "./staff";

export type OwnedClass = {
  id: string;
  name: string;
  archived: boolean;
  students: number;
  teachers: string[];
  /** A class's own pages open only to those on its staff. */
  isYours: boolean;
};

/** All of them, since this list is an administrator's only way to a class that others teach. */
export async function ownedClasses(
  { db }: Platform,
  actor: Actor,
  organizationId: string,
): Promise<OwnedClass[]> {
  await administeredOrganization(db, actor, organizationId);
  const classes = await db.class.findMany({
    where: { organizationId },
    include: {
      staff: { where: { role: "teacher" }, include: { person: { select: { name: true } } } },
      _count: { select: { enrollments: { where: { status: "active" } } } },
    },
    orderBy: [{ archivedAt: { sort: "desc", nulls: "first" } }, { name: "asc" }],
  });
  return classes.map(({ id, name, archivedAt, staff, _count }) => ({
    id,
    name,
    archived: archivedAt !== null,
    students: _count.enrollments,
    teachers: staff.map(({ person }) => person.name).toSorted(),
    isYours: staff.some(({ personId }) => personId === actor.id),
  }));
}

export async function assignTeacher(
  platform: Platform,
  actor: Actor,
  { classId, ...who }: { organizationId: string; classId: string; personId: string },
): Promise<void> {
  const { organizationId, personId } = who;
  await changeOrganization(platform, actor, organizationId, async ({ tx, record }) => {
    const owned = found(
      await tx.class.findFirst({ where: { id: classId, organizationId } }),
      "class",
    );
    const teacher = await staffMemberOf(tx, who);
    await putOnClassStaff(tx, classId, personId);
    await record(`Made ${teacher.name} a teacher of ${owned.name}`);
  });
}
