import { many, NAME, type PersonalData } from "@/server/platform/personal-data/declare";

export const operatorData: PersonalData = {
  relations: {
    // A summary may name the person that it was done to, so it is not downloaded.
    auditEntries: many("AuditEntry", ["actorName", "createdAt", { organization: NAME }], {
      column: "actorId",
      order: ["id"],
      erase: "keep",
    }),
  },
};
