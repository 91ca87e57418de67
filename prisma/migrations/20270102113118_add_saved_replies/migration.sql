-- CreateTable
CREATE TABLE "SavedReply" (
    "id" TEXT NOT NULL,
    "sealedReply" TEXT,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "SavedReply_pkey" PRIMARY KEY ("id")
);
