import { FEW, many, type PersonalData } from "@/server/platform/personal-data/declare";

export const setHandsData: PersonalData = {
  relations: {
    setHands: many("SetHand", ["title", "note", "seat", "position", "arrangement", "createdAt"], {
      column: "ownerId",
      rowsAtATime: FEW,
    }),
  },
};
