-- AlterTable
ALTER TABLE "Payer" ADD COLUMN     "formerCustomerIds" TEXT[] DEFAULT ARRAY[]::TEXT[],
ADD COLUMN     "reconciledAt" TIMESTAMPTZ(3);
