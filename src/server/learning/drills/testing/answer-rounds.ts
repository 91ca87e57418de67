import { modelAnswer } from "@/engine/teaching/exercises/exercise";

export const UNSURE = { kind: "unsure" };

/** Answers rounds as someone who knows the right answer, by reading it from the database. */
export function roundDriver({ platform: { db } }) {
  async function rightAnswer({ id, asked }) {
    const { questions } = await db.round.findUnique({ where: { id } });
    return { kind: "picked", picks: modelAnswer(questions[asked.number - 1].drill) };
  }

  function reply({ api }, round, answer) {
    return api.drills.answer({ roundId: round.id, number: round.asked.number, answer });
  }

  async function start({ api }, drill, choices = {}) {
    const { suggested } = await api.drills.setup({ drill });
    return api.drills.start({ drill, ...suggested, ...choices });
  }

  async function finish(student, round) {
    if (!round.asked) return round;
    return finish(student, (await reply(student, round, await rightAnswer(round))).next);
  }

  return { rightAnswer, reply, start, finish };
}
