import { many, type PersonalData } from "@/server/platform/personal-data/declare";

export const reviewData: PersonalData = {
  relations: {
    studiedGames: many("StudiedGame", ["gameId"], { onePer: "gameId" }),
  },
};
