import { many, type PersonalData } from "@/server/platform/personal-data/declare";

export const momentsData: PersonalData = {
  relations: {
    moments: many("Moment", ["seat", "played", "createdAt"]),
    momentVotes: many("MomentVote", ["move"], { onePer: "momentId" }),
  },
};
