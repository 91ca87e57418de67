import type { Actor } from "@/server/platform/actor";
import type { Platform } from "@/server/platform/platform";
import { foursomesOfClass, type ClassFoursomes } from "@/server/play/foursomes/foursomes";
import { taughtClass } from "@/server/teaching/classes/access";
import { classMap, type ClassMap } from "./class-map";
import { homeworkDone, type GivenHomework } from "./homework-done";

export type ClassProgress = ClassMap & {
  archived: boolean;
  isTeacher: boolean;
  homework: GivenHomework[];
  graduates: ClassFoursomes;
};

/** The same few queries, however many students there are. */
export async function classProgress(
  platform: Platform,
  actor: Actor,
  classId: string,
): Promise<ClassProgress> {
  const { db } = platform;
  const taught = await taughtClass(db, actor, classId);
  const map = await classMap(db, classId);
  const personIds = map.students.map(({ id }) => id);
  return {
    ...map,
    archived: taught.archivedAt !== null,
    isTeacher: taught.role === "teacher",
    homework: await homeworkDone(platform, taught, personIds),
    graduates: await foursomesOfClass(db, classId),
  };
}
