import { many, NAME, type PersonalData } from "@/server/platform/personal-data/declare";

export const questionsData: PersonalData = {
  relations: {
    questions: many("PositionQuestion", [{ class: NAME }, "played", "note", "reply", "createdAt"]),
  },
};
