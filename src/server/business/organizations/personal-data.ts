import { firstIn, many, NAME, type PersonalData } from "@/server/platform/personal-data/declare";

const ROLES = ["owner", "administrator", "teacher"] as const;

export const organizationsData: PersonalData = {
  relations: {
    organizationRoles: many("OrganizationStaff", [{ organization: NAME }, "role"], {
      onePer: "organizationId",
      combine: (kept, other) => ({ role: firstIn(ROLES, kept.role, other.role) }),
    }),
  },

  async locks(tx, personId) {
    const posts = await tx.organizationStaff.findMany({ where: { personId } });
    return { Organization: posts.map(({ organizationId }) => organizationId) };
  },

  async obstaclesToErasure(_platform, tx, personId) {
    const owned = await tx.organization.findMany({
      where: { staff: { some: { personId, role: "owner" } } },
      orderBy: { name: "asc" },
    });
    return owned.map(({ id, name }) => ({
      reason: `You are the only owner of ${name}. Please hand it over to someone on its staff first, or close it.`,
      href: `/organizations/${id}/settings`,
      linkLabel: `Settings of ${name}`,
    }));
  },
};
