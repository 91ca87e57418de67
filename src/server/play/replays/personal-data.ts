import { FEW, many, type PersonalData } from "@/server/platform/personal-data/declare";

export const replaysData: PersonalData = {
  relations: {
    importedGames: many("ImportedGame", ["position", "result", "createdAt"], { rowsAtATime: FEW }),
  },
};
