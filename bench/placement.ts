import {
  CARELESS_STUDENTS,
  simulatePlacements,
  TYPICAL_STUDENTS,
} from "@/engine/teaching/placement/simulation";
import { readCard } from "./cards";

const STUDENTS = 1800;
const MODELS = { typical: TYPICAL_STUDENTS, careless: CARELESS_STUDENTS };

function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

const card = readCard("content/cards/starter.card");
const rows = Object.entries(MODELS).map(([name, model]) => {
  const { exact, withinOneLesson, meanQuestions } = simulatePlacements(
    card,
    STUDENTS,
    `bench/${name}`,
    model,
  );
  const figures = {
    "within one lesson": percent(withinOneLesson),
    exactly: percent(exact),
    questions: meanQuestions.toFixed(1),
  };
  return [name, { ...model, ...figures }];
});

console.log(`A simulation of ${STUDENTS} students of each kind, on the Starter Card.`);
console.table(Object.fromEntries(rows));
