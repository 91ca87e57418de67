import type { Prisma } from "@/generated/prisma/client";

const NAME = { select: { name: true } } as const;

const ACCOUNT = {
  name: true,
  phone: true,
  timeZone: true,
  isTeacher: true,
  isOperator: true,
  isGuest: true,
  createdAt: true,
  lastSignInAt: true,
  tileSize: true,
  tileSet: true,
  tableLayout: true,
  speaksDiscards: true,
  groupsDiscards: true,
  pinnedLines: true,
  email: { select: { address: true, verifiedAt: true } },
  password: { select: { login: true } },
  personalCode: { select: { isPrivate: true } },
  authenticator: { select: { turnedOnAt: true } },
  sessions: { select: { device: true, createdAt: true, expiresAt: true } },
  mergedFrom: { select: { name: true, createdAt: true } },
} satisfies Prisma.PersonSelect;

/** A stored question holds its right answer and may quote someone else's card, so none is here. */
const LEARNING = {
  attempts: {
    select: {
      skill: true,
      source: true,
      lessonSlug: true,
      answer: true,
      correct: true,
      mistake: true,
      createdAt: true,
    },
  },
  placements: {
    select: { background: true, startingLesson: true, startedAt: true, finishedAt: true },
  },
  lessonProgress: {
    select: { lessonSlug: true, tasksDone: true, updatedAt: true, completedAt: true },
  },
  rounds: { select: { drill: true, level: true, startedAt: true, finishedAt: true } },
  reviewItems: { select: { key: true, memory: true, dueAt: true } },
  studiedGames: { select: { gameId: true } },
  dailyAnswers: { select: { date: true, answer: true, correct: true, onTheDay: true } },
} satisfies Prisma.PersonSelect;

/** Only her own moves. Deals and seeds leave through a replay, which decides who may see them. */
const PLAY = {
  hostedTables: {
    select: { id: true, name: true, kind: true, rules: true, createdAt: true, closedAt: true },
  },
  invitedTo: { select: { tableId: true } },
  chairs: { select: { tableId: true, position: true, seenAt: true, message: true } },
  gameSeats: {
    select: {
      gameId: true,
      seat: true,
      scoreBefore: true,
      payment: true,
      game: { select: { tableId: true, startedAt: true, finishedAt: true } },
    },
  },
  gameActions: {
    select: { gameId: true, sequence: true, move: true, createdAt: true },
  },
  importedGames: { select: { position: true, result: true, createdAt: true } },
  moments: { select: { seat: true, played: true, createdAt: true } },
  momentVotes: { select: { move: true } },
  tournaments: { select: { name: true, rounds: true, createdAt: true } },
} satisfies Prisma.PersonSelect;

const CLASSES = {
  enrollments: {
    select: {
      class: NAME,
      status: true,
      startingLesson: true,
      managesSignIn: true,
      createdAt: true,
    },
  },
  attendances: {
    select: {
      presence: true,
      walkIn: true,
      meeting: { select: { class: NAME, number: true, startsAt: true } },
    },
  },
  questions: { select: { class: NAME, played: true, note: true, reply: true, createdAt: true } },
  roomAnswers: { select: { move: true, question: { select: { class: NAME } } } },
  requestsForOthers: { select: { class: NAME, createdAt: true } },
  placeRequests: { select: { class: NAME, contact: true, note: true, createdAt: true } },
  foursomePlace: { select: { class: NAME, times: true, contact: true, createdAt: true } },
  seats: {
    select: {
      organization: NAME,
      memberId: true,
      managesSignIn: true,
      givenAt: true,
      takenBackAt: true,
      earlierPeriods: { select: { givenAt: true, takenBackAt: true } },
    },
  },
} satisfies Prisma.PersonSelect;

const TEACHING = {
  ownedClasses: {
    select: {
      name: true,
      timeZone: true,
      createdAt: true,
      archivedAt: true,
      coursePlan: { select: { content: true } },
      meetings: {
        select: {
          number: true,
          startsAt: true,
          minutes: true,
          venue: true,
          place: true,
          canceledAt: true,
        },
      },
    },
  },
  staffRoles: { select: { class: NAME, role: true } },
  // Their words are about her students.
  writtenNotes: { select: { createdAt: true } },
  organizationRoles: { select: { organization: NAME, role: true } },
  coursePlans: { select: { content: true, updatedAt: true } },
  setHands: {
    select: {
      title: true,
      note: true,
      seat: true,
      position: true,
      arrangement: true,
      createdAt: true,
    },
  },
  ownedCards: {
    select: {
      slug: true,
      kind: true,
      copyOf: true,
      isShared: true,
      draft: true,
      createdAt: true,
      removedAt: true,
      versions: { select: { number: true, name: true, text: true, createdAt: true } },
    },
  },
  listings: {
    select: {
      kind: true,
      title: true,
      description: true,
      content: true,
      copies: true,
      publishedAt: true,
      withdrawnAt: true,
      takenDownAt: true,
      takenDownFor: true,
    },
  },
  directoryProfile: {
    select: {
      name: true,
      about: true,
      zip: true,
      teachesOnline: true,
      isListed: true,
      confirmedAt: true,
      classes: {
        select: {
          class: NAME,
          level: true,
          priceCents: true,
          places: true,
          zip: true,
          isOnline: true,
          about: true,
        },
      },
    },
  },
} satisfies Prisma.PersonSelect;

const MONEY = {
  payer: {
    select: {
      email: true,
      accountEmail: true,
      subscriptions: {
        select: {
          plan: true,
          interval: true,
          status: true,
          renews: true,
          startedAt: true,
          periodEnd: true,
        },
      },
      invoices: {
        select: {
          number: true,
          status: true,
          dueCents: true,
          taxCents: true,
          refundedCents: true,
          issuedAt: true,
          paidAt: true,
        },
      },
    },
  },
  dailyUses: { select: { kind: true, day: true, count: true } },
  linkVisits: { select: { visitedAt: true, affiliate: { select: { code: true } } } },
  affiliate: {
    select: {
      status: true,
      audience: true,
      payTo: true,
      code: true,
      appliedAt: true,
      commissions: {
        select: {
          plan: true,
          basis: true,
          reason: true,
          cents: true,
          occurredAt: true,
          payableAt: true,
        },
      },
      payouts: { select: { month: true, cents: true, payTo: true } },
    },
  },
} satisfies Prisma.PersonSelect;

/** Each field is named, so that a new column is in nobody's download until it is chosen. */
export const EXPORTED_FIELDS = {
  ...ACCOUNT,
  ...LEARNING,
  ...PLAY,
  ...CLASSES,
  ...TEACHING,
  ...MONEY,
};
