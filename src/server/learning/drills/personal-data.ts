import { many, type PersonalData } from "@/server/platform/personal-data/declare";

export const drillsData: PersonalData = {
  relations: {
    rounds: many("Round", ["drill", "level", "startedAt", "finishedAt"], {
      order: ["startedAt", "id"],
    }),
  },
};
