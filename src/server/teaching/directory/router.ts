import { z } from "zod";
import { tidyLine } from "@/engine/text";
import {
  email,
  id,
  line,
  onePage,
  optionalLine,
  pageNumber,
  personName,
} from "@/server/platform/procedures/inputs";
import {
  operatorProcedure,
  publicProcedure,
  publisherProcedure,
  router,
  teacherProcedure,
} from "@/server/platform/procedures/trpc";
import { oneClass } from "@/server/teaching/courses/inputs";
import { listClass, unlistClass, viewClassListing } from "./class-listings";
import { askForPlace, writeTo } from "./contact";
import { bannedProfiles, liftBan, takeDownProfile } from "./moderation";
import { ownProfiles, saveProfile } from "./profiles";
import { viewProfile } from "./public-listings";
import { searchDirectory } from "./search";

const PRICE_PROBLEM = "Please give the price in dollars, up to $5,000. Use 0 for a free class.";
const PLACES_PROBLEM = "Please give a number of places from 1 to 100.";
const PHONE_PROBLEM = "That doesn't look like a phone number.";

function forThePublic(words: z.ZodType<string, string>): z.ZodType<string, string> {
  return words.refine(
    (text) => !/\S@[^\s@]+\.\w/.test(text),
    "Please leave e-mail addresses out. People can reach you through the directory without seeing yours.",
  );
}

function orBlank(schema: z.ZodType<string, string>): z.ZodType<string | null, string> {
  return z
    .string()
    .transform((text) => tidyLine(text) || null)
    .pipe(schema.nullable());
}

const zip = z.string().max(100, "A ZIP code is five digits.");
const about = forThePublic(optionalLine("the description", 600));

const inquiry = z.object({
  name: personName,
  email: orBlank(email),
  phone: orBlank(
    z
      .string()
      .max(40, PHONE_PROBLEM)
      .regex(/^(\D*\d){7}/, PHONE_PROBLEM),
  ),
  note: optionalLine("your note", 600),
});

export const directoryRouter = router({
  search: publicProcedure
    .input(
      z.object({
        zip,
        within: z.union([z.int().min(1).max(500), z.literal("online")]),
        page: pageNumber,
      }),
    )
    .query(({ ctx, input }) => searchDirectory(ctx.platform, input)),

  profile: publicProcedure
    .input(z.object({ profileId: id }))
    .query(({ ctx, input }) => viewProfile(ctx.platform, ctx.visitor.actor, input.profileId)),

  ask: publicProcedure
    .input(inquiry.extend({ classId: id }))
    .mutation(({ ctx, input }) => askForPlace(ctx.platform, ctx.visitor, input)),

  write: publicProcedure
    .input(inquiry.extend({ profileId: id, note: line("your message", 600) }))
    .mutation(({ ctx, input }) => writeTo(ctx.platform, ctx.visitor, input)),

  mine: teacherProcedure.query(({ ctx }) => ownProfiles(ctx.platform, ctx.actor)),

  saveProfile: publisherProcedure
    .input(
      z.object({
        organizationId: id.nullable(),
        name: forThePublic(line("the name", 80)),
        about,
        zip,
        teachesOnline: z.boolean(),
        isListed: z.boolean(),
      }),
    )
    .mutation(({ ctx, input }) => saveProfile(ctx.platform, ctx.actor, input)),

  classListing: teacherProcedure
    .input(oneClass)
    .query(({ ctx, input }) => viewClassListing(ctx.platform, ctx.actor, input.classId)),

  listClass: teacherProcedure
    .input(
      oneClass.extend({
        level: z.enum(["beginner", "intermediate", "experienced", "everyone"]),
        priceCents: z.int(PRICE_PROBLEM).min(0, PRICE_PROBLEM).max(500_000, PRICE_PROBLEM),
        places: z.int(PLACES_PROBLEM).min(1, PLACES_PROBLEM).max(100, PLACES_PROBLEM),
        zip,
        isOnline: z.boolean(),
        about,
      }),
    )
    .mutation(({ ctx, input }) => listClass(ctx.platform, ctx.actor, input)),

  unlistClass: teacherProcedure
    .input(oneClass)
    .mutation(({ ctx, input }) => unlistClass(ctx.platform, ctx.actor, input.classId)),

  takeDown: operatorProcedure
    .input(
      z.object({ profileId: id, reason: line("the reason", 500), ban: z.boolean().default(false) }),
    )
    .mutation(({ ctx, input }) => takeDownProfile(ctx.platform, ctx.actor, input)),

  banned: operatorProcedure
    .input(onePage)
    .query(({ ctx, input }) => bannedProfiles(ctx.platform, input.page)),

  liftBan: operatorProcedure
    .input(z.object({ profileId: id }))
    .mutation(({ ctx, input }) => liftBan(ctx.platform, ctx.actor, input.profileId)),
});
