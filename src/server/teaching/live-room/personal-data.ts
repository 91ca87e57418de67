import { many, NAME, type PersonalData } from "@/server/platform/personal-data/declare";

export const liveRoomData: PersonalData = {
  relations: {
    roomAnswers: many("RoomAnswer", ["move", { question: { select: { class: NAME } } }], {
      onePer: "questionId",
    }),
  },
};
