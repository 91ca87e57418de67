import * as z from "zod";
import { LESSON_SLUGS } from "@/engine/skills";
import { email, id, line, paragraphs } from "@/server/platform/procedures/inputs";
import { oneClass } from "../inputs";

export const student = oneClass.extend({ personId: id });

export const correctDetailsInput = student.extend({
  name: line("the student's name", 80),
  email: email.nullable(),
  phone: line("the phone number", 40).nullable(),
});

const note = paragraphs("a note", 2000).refine(Boolean, "Please type your note.");

export const addNoteInput = student.extend({ text: note });

export const chooseLessonInput = student.extend({
  lesson: z.enum(LESSON_SLUGS, "That isn't one of the lessons.").nullable(),
});

export const moveStudentInput = student.extend({ toClassId: id });
