import { z } from "zod";
import { id, token } from "@/server/platform/procedures/inputs";
import {
  personProcedure,
  publicProcedure,
  router,
  teacherProcedure,
} from "@/server/platform/procedures/trpc";
import { oneClass } from "../inputs";
import { inviteStaffInput, role } from "./inputs";
import { removeStaff, setStaffRole, staffOf } from "./staff";
import {
  acceptInvitation,
  inviteStaff,
  readInvitation,
  withdrawInvitation,
} from "./staff-invitations";

const member = oneClass.extend({ personId: id });
const link = z.object({ token });

export const staffRouter = router({
  list: teacherProcedure
    .input(oneClass)
    .query(({ ctx, input }) => staffOf(ctx.platform, ctx.actor, input.classId)),

  invite: teacherProcedure
    .input(inviteStaffInput)
    .mutation(({ ctx, input }) => inviteStaff(ctx.platform, ctx.actor, input)),

  withdraw: teacherProcedure
    .input(oneClass.extend({ invitationId: id }))
    .mutation(({ ctx, input }) => withdrawInvitation(ctx.platform, ctx.actor, input)),

  invitation: publicProcedure
    .input(link)
    .query(({ ctx, input }) => readInvitation(ctx.platform, input.token)),

  accept: personProcedure
    .input(link)
    .mutation(({ ctx, input }) => acceptInvitation(ctx.platform, ctx.actor, input.token)),

  setRole: teacherProcedure
    .input(member.extend({ role }))
    .mutation(({ ctx, input }) => setStaffRole(ctx.platform, ctx.actor, input)),

  remove: teacherProcedure
    .input(member)
    .mutation(({ ctx, input }) => removeStaff(ctx.platform, ctx.actor, input)),
});
