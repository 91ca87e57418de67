-- AlterTable
ALTER TABLE "Payer" ADD COLUMN     "accountEmail" TEXT,
ADD COLUMN     "expectsPurchase" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "Subscription" ADD COLUMN     "cancelAsked" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "cancelNoticeSent" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "endNoticeOwed" BOOLEAN NOT NULL DEFAULT false;

-- A plan that ran out in the last week is still worth a letter. One that ended before that is not.
UPDATE "Subscription"
SET "endNoticeOwed" = ("accessUntil" > now() - interval '7 days') IS TRUE,
    "cancelNoticeSent" = NOT renews;

UPDATE "Payer" p SET "accountEmail" = a.address
FROM "EmailAddress" a
WHERE a."personId" = p."personId" AND a.address = p.email;
