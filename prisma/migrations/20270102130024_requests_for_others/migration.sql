-- AlterTable
ALTER TABLE "PlaceRequest" ADD COLUMN     "askedById" TEXT;

-- CreateIndex
CREATE INDEX "PlaceRequest_askedById_idx" ON "PlaceRequest"("askedById");

-- AddForeignKey
ALTER TABLE "PlaceRequest" ADD CONSTRAINT "PlaceRequest_askedById_fkey" FOREIGN KEY ("askedById") REFERENCES "Person"("id") ON DELETE SET NULL ON UPDATE CASCADE;
