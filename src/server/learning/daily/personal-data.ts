import { many, type PersonalData } from "@/server/platform/personal-data/declare";

export const dailyData: PersonalData = {
  relations: {
    dailyAnswers: many("DailyAnswer", ["date", "answer", "correct", "onTheDay"], {
      onePer: "date",
    }),
  },
};
