"use client";

import type { ReactNode } from "react";
import { LESSON_SLUGS, type LessonSlug } from "@/engine/skills";
import { PLACEMENT_TOPICS } from "@/engine/teaching/placement/topics";
import { Choices } from "@/ui/kit/forms/choices";
import { useTRPCClient } from "@/ui/platform/api";
import { FormButton } from "@/ui/platform/form-dialog";

type StartingLessonProps = { classId: string; personId: string; chosen: LessonSlug | null };

const CHOICES = [
  { value: "quiz", label: "Let the placement quiz decide" },
  ...LESSON_SLUGS.map((slug, place) => ({
    value: slug,
    label: `${place + 1}. ${PLACEMENT_TOPICS[slug].title}`,
  })),
];

export function ChooseStartingLesson({
  classId,
  personId,
  chosen,
}: StartingLessonProps): ReactNode {
  const api = useTRPCClient();
  return (
    <FormButton
      opener="Choose the starting lesson"
      title="Starting lesson"
      submitLabel="Save"
      perform={(field) => {
        const lesson = LESSON_SLUGS.find((slug) => slug === field("lesson")) ?? null;
        return api.students.chooseLesson.mutate({ classId, personId, lesson });
      }}
    >
      <Choices
        legend="Where should this student begin?"
        name="lesson"
        choices={CHOICES}
        defaultValue={chosen ?? "quiz"}
      />
    </FormButton>
  );
}
