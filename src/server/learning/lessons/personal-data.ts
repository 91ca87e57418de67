import { many, type PersonalData } from "@/server/platform/personal-data/declare";

export const lessonsData: PersonalData = {
  relations: {
    lessonProgress: many(
      "LessonProgress",
      ["lessonSlug", "tasksDone", "updatedAt", "completedAt"],
      {
        onePer: "lessonSlug",
        combine: (kept, other) => ({
          tasksDone: [...new Set([...kept.tasksDone, ...other.tasksDone])],
          updatedAt: kept.updatedAt > other.updatedAt ? kept.updatedAt : other.updatedAt,
          completedAt: kept.completedAt ?? other.completedAt,
        }),
      },
    ),
  },
};
