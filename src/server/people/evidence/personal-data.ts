import { many, type PersonalData } from "@/server/platform/personal-data/declare";

export const evidenceData: PersonalData = {
  relations: {
    // A stored question holds its right answer and may quote someone else's card, so none is downloaded.
    attempts: many("Attempt", [
      "skill",
      "source",
      "lessonSlug",
      "answer",
      "correct",
      "mistake",
      "createdAt",
    ]),
    reviewItems: many("ReviewItem", ["key", "memory", "dueAt"], { onePer: "key" }),
  },
};
