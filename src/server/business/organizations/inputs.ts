import * as z from "zod";
import { confirmedBy, email, id, line } from "@/server/platform/procedures/inputs";

export const GRANTED_ROLES = ["administrator", "teacher"] as const;

export const detailsInput = z.object({
  name: line("the organization's name", 80),
  fiscalYearStart: z.int().min(1, "That isn't a month.").max(12, "That isn't a month."),
});

export const organization = z.object({ organizationId: id });
export const staffMember = organization.extend({ personId: id });
export const role = z.enum(GRANTED_ROLES, "Please choose administrator or teacher.");

export const closeOrganizationInput = organization.extend({ confirmation: confirmedBy("CLOSE") });

export const inviteStaffInput = organization.extend({ email, role });

export const assignTeacherInput = staffMember.extend({ classId: id });
