import { many, type PersonalData } from "@/server/platform/personal-data/declare";

export const placementData: PersonalData = {
  relations: {
    placements: many("Placement", ["background", "startingLesson", "startedAt", "finishedAt"], {
      order: ["startedAt", "id"],
    }),
  },
};
