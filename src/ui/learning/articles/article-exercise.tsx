import { useState, type ReactNode } from "react";
import { grade, type Exercise, type GradedAnswer } from "@/engine/teaching/exercises/exercise";
import { Button } from "@/ui/kit/button";
import { ExerciseView } from "@/ui/learning/exercises/exercise-view";

/** Graded in the browser, so that a reader needs no account and leaves no record. */
export function ArticleExercise({ exercise }: { exercise: Exercise }): ReactNode {
  const [verdict, setVerdict] = useState<GradedAnswer | null>(null);
  return (
    <ExerciseView
      question={exercise.question}
      verdict={verdict}
      busy={false}
      onAnswer={(answer) => setVerdict(grade(exercise, answer))}
    >
      {!verdict?.correct && (
        <Button size="large" onClick={() => setVerdict(null)}>
          Try again
        </Button>
      )}
    </ExerciseView>
  );
}
