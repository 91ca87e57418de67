-- CreateTable
CREATE TABLE "JobSchedule" (
    "name" TEXT NOT NULL,
    "sentFor" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "JobSchedule_pkey" PRIMARY KEY ("name")
);
