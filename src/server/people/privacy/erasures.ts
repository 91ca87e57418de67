import { Prisma } from "@/generated/prisma/client";
import { resetClassesOnCopies } from "@/server/cards/library/departure";
import type { Transaction } from "@/server/platform/database";

export const FORMER_MEMBER = "Former member";

/** How the row of a deleted account is known. It keeps its seats, but nothing new is stored of it. */
export const DELETED_ACCOUNT = { isGuest: true, name: FORMER_MEMBER };

/** `her` matches her id, and those of the guests that she was before she signed in. */
type Erasing = { tx: Transaction; her: { in: string[] }; now: Date };
type Erasure = (erasing: Erasing) => Promise<unknown>;
type Relation = Exclude<keyof Prisma.PersonInclude, "_count">;

/** It goes on pointing at her row, which no longer says who she was. */
const KEPT = null;

/** What becomes of each relation of Person. They run in this order, so cards come after their uses. */
export const ERASURES: Record<Relation, Erasure | typeof KEPT> = {
  mergedInto: KEPT,
  mergedFrom: KEPT,
  email: eraseAddress,
  password: ({ tx, her }) => tx.password.deleteMany({ where: { personId: her } }),
  personalCode: ({ tx, her }) => tx.personalCode.deleteMany({ where: { personId: her } }),
  authenticator: ({ tx, her }) => tx.authenticator.deleteMany({ where: { personId: her } }),
  sessions: ({ tx, her }) => tx.session.deleteMany({ where: { personId: her } }),

  attempts: ({ tx, her }) => tx.attempt.deleteMany({ where: { personId: her } }),
  placements: ({ tx, her }) => tx.placement.deleteMany({ where: { personId: her } }),
  lessonProgress: ({ tx, her }) => tx.lessonProgress.deleteMany({ where: { personId: her } }),
  rounds: ({ tx, her }) => tx.round.deleteMany({ where: { personId: her } }),
  reviewItems: ({ tx, her }) => tx.reviewItem.deleteMany({ where: { personId: her } }),
  studiedGames: ({ tx, her }) => tx.studiedGame.deleteMany({ where: { personId: her } }),
  dailyAnswers: ({ tx, her }) => tx.dailyAnswer.deleteMany({ where: { personId: her } }),

  hostedTables: eraseTables,
  invitedTo: ({ tx, her }) => tx.invitee.deleteMany({ where: { personId: her } }),
  chairs: ({ tx, her }) => tx.chair.deleteMany({ where: { personId: her } }),
  gameSeats: KEPT,
  gameActions: KEPT,
  importedGames: ({ tx, her }) => tx.importedGame.deleteMany({ where: { personId: her } }),
  moments: ({ tx, her }) => tx.moment.deleteMany({ where: { personId: her } }),
  momentVotes: ({ tx, her }) => tx.momentVote.deleteMany({ where: { personId: her } }),
  tournaments: ({ tx, her }) => tx.tournament.deleteMany({ where: { directorId: her } }),

  // Her teachers' notes about her go with it.
  enrollments: ({ tx, her }) => tx.enrollment.deleteMany({ where: { personId: her } }),
  // Her visits still count. As a walk-in she would stay on the roll, and could be enrolled.
  attendances: ({ tx, her }) =>
    tx.attendance.updateMany({ where: { personId: her }, data: { walkIn: false } }),
  questions: ({ tx, her }) => tx.positionQuestion.deleteMany({ where: { personId: her } }),
  roomAnswers: ({ tx, her }) => tx.roomAnswer.deleteMany({ where: { personId: her } }),
  placeRequests: ({ tx, her }) => tx.placeRequest.deleteMany({ where: { personId: her } }),
  requestsForOthers: ({ tx, her }) =>
    tx.placeRequest.updateMany({ where: { askedById: her }, data: { askedById: null } }),
  foursomePlace: ({ tx, her }) => tx.foursomePlace.deleteMany({ where: { personId: her } }),
  seats: ({ tx, her }) => tx.license.deleteMany({ where: { personId: her } }),

  ownedClasses: ({ tx, her, now }) =>
    tx.class.updateMany({ where: { teacherId: her, archivedAt: null }, data: { archivedAt: now } }),
  staffRoles: ({ tx, her }) => tx.classStaff.deleteMany({ where: { personId: her } }),
  writtenNotes: KEPT,
  organizationRoles: ({ tx, her }) => tx.organizationStaff.deleteMany({ where: { personId: her } }),
  coursePlans: ({ tx, her }) => tx.coursePlan.deleteMany({ where: { ownerId: her } }),
  setHands: ({ tx, her }) => tx.setHand.deleteMany({ where: { ownerId: her } }),
  directoryProfile: ({ tx, her }) => tx.directoryProfile.deleteMany({ where: { teacherId: her } }),
  listings: eraseListings,
  ownedCards: eraseCards,

  payer: ({ tx, her }) =>
    tx.payer.updateMany({
      where: { personId: her },
      data: { personId: null, email: null, accountEmail: null },
    }),
  dailyUses: ({ tx, her }) => tx.dailyUse.deleteMany({ where: { personId: her } }),
  linkVisits: ({ tx, her }) =>
    tx.linkVisit.updateMany({ where: { personId: her }, data: { personId: null } }),
  affiliate: closeAffiliate,
};

/** A couple may share an address, and then what was mailed to it may be the other's. */
async function eraseAddress({ tx, her }: Erasing): Promise<void> {
  const hers = await tx.emailAddress.findMany({ where: { personId: her } });
  await tx.emailAddress.deleteMany({ where: { personId: her } });
  for (const { address } of hers) {
    const isShared = (await tx.emailAddress.count({ where: { address } })) > 0;
    if (!isShared) await tx.mailedProof.deleteMany({ where: { address } });
  }
}

/** Her games against bots go, but for tries at a shared deal, which others compare theirs with. */
async function eraseTables({ tx, her, now }: Erasing): Promise<void> {
  const solo = { hostId: her, kind: "solo" } as const;
  const unshared = { ...solo, games: { every: { sharedDeal: null } } };
  await tx.game.deleteMany({ where: { table: unshared } });
  await tx.table.deleteMany({ where: unshared });
  await tx.table.updateMany({
    where: { ...solo, closedAt: null },
    data: { closedAt: now, dueAt: null },
  });
  await tx.table.updateMany({
    where: { hostId: her, kind: "hosted" },
    data: { name: `${FORMER_MEMBER}’s table` },
  });
}

async function eraseListings({ tx, her }: Erasing): Promise<void> {
  await tx.listingReport.deleteMany({ where: { listing: { authorId: her } } });
  await tx.listing.deleteMany({ where: { authorId: her } });
}

const NONE = { none: {} };

const UNUSED = {
  classes: NONE,
  tables: NONE,
  games: NONE,
  attempts: NONE,
  rounds: NONE,
  boards: NONE,
  importedGames: NONE,
  moments: NONE,
  questions: NONE,
  listings: NONE,
  setHands: NONE,
  roomQuestions: NONE,
} satisfies Record<
  Exclude<keyof Prisma.CardVersionInclude, "_count" | "card" | "statistics">,
  unknown
>;

/** A card that others use keeps its owner, because one with no owner is open to everyone. */
async function eraseCards({ tx, her, now }: Erasing): Promise<void> {
  await resetClassesOnCopies(tx, {}, her);
  const unused = { card: { ownerId: her }, ...UNUSED };
  await tx.handStatistics.deleteMany({ where: { cardVersion: unused } });
  await tx.cardVersion.deleteMany({ where: unused });
  await tx.card.deleteMany({ where: { ownerId: her, versions: NONE } });
  await tx.card.updateMany({
    where: { ownerId: her },
    data: { removedAt: now, isShared: false, draft: Prisma.DbNull, draftEditor: null },
  });
}

/** Once she has earned something, the school needs to know where to pay it. */
async function closeAffiliate({ tx, her }: Erasing): Promise<void> {
  await tx.affiliate.updateMany({
    where: { personId: her, commissions: NONE },
    data: { payTo: "" },
  });
  await tx.affiliate.updateMany({
    where: { personId: her },
    data: { personId: null, status: "closed", audience: "" },
  });
}
