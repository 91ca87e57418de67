-- AlterTable
ALTER TABLE "Organization" ADD COLUMN     "closedAt" TIMESTAMPTZ(3);

-- AlterTable
ALTER TABLE "SeatOrder" ADD COLUMN     "balanceCents" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "taxCents" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "unusedCents" INTEGER NOT NULL DEFAULT 0;

-- AlterTable
ALTER TABLE "Subscription" ADD COLUMN     "isRenewalOrderSent" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "renewalOrder" TEXT,
ADD COLUMN     "renewalOrderFor" TIMESTAMPTZ(3);
