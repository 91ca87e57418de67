import { many, type PersonalData } from "@/server/platform/personal-data/declare";

export const tournamentsData: PersonalData = {
  relations: {
    tournaments: many("Tournament", ["name", "rounds", "createdAt"], { column: "directorId" }),
  },
};
