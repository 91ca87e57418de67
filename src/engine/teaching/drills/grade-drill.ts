import type { Card } from "@/engine/card/card";
import { explainMove } from "@/engine/coach/advise";
import { isRight } from "@/engine/coach/grading";
import { passRefusal } from "../exercises/authored/passing";
import { grade, type GradedAnswer } from "../exercises/exercise";
import type { Answer } from "../exercises/question";
import { coachWords } from "./decision";
import type { Drill } from "./drill";

/** `card` is the one that the drill was made from. */
export function gradeDrill(card: Card, drill: Drill, answer: Answer): GradedAnswer {
  if (drill.weighsPass && answer.kind !== "unsure")
    return weighPass(card, drill, grade(drill, answer));
  return gradeByMarks(drill, answer);
}

/** All that is needed unless the drill `weighsPass`. It takes no card, and no time. */
export function gradeByMarks(drill: Drill, answer: Answer): GradedAnswer {
  const verdict = grade(drill, answer);
  if (answer.kind === "unsure") return verdict;
  const [pick = 0] = answer.picks;
  const praise = verdict.correct && drill.praise?.[pick];
  return praise ? { ...verdict, explanation: praise } : verdict;
}

function weighPass(card: Card, { question, view }: Drill, marked: GradedAnswer): GradedAnswer {
  const tiles = marked.picked.flatMap((pick) => question.choices[pick]?.tiles ?? []);
  const refusal = passRefusal(1, tiles);
  if (refusal) return { ...marked, mistake: refusal.code, explanation: refusal.reason };
  const weighed = view && explainMove(card, view, { do: "pass", tiles });
  if (!weighed) return marked;

  const explanation = coachWords(weighed.choice, weighed.best);
  return isRight(weighed.choice.grade)
    ? { ...marked, correct: true, mistake: null, explanation, right: marked.picked }
    : { ...marked, correct: false, mistake: "gave-up-keeper", explanation };
}
