import MiniSearch from "minisearch";
import type { RulingQuestion } from "@/engine/teaching/rulings/ruling";
import { RULING_TOPICS } from "@/engine/teaching/rulings/topics";

const DISPUTES = RULING_TOPICS.flatMap(({ disputes }) => disputes);

/** People type whole questions, in which these words say nothing. */
const FILLER = /^(an?|are|be|can|do|does|for|i|if|in|is|it|my|of|on|the|to|use|used|we|you)$/;

const index = new MiniSearch({
  fields: ["question", "answer", "also"],
  processTerm: (term) =>
    FILLER.test(term.toLowerCase()) ? null : term.toLowerCase().replace(/s$/, ""),
  searchOptions: { prefix: true, fuzzy: 0.2, boost: { question: 4, also: 2 } },
});
index.addAll(DISPUTES.map((dispute, id) => ({ id, ...dispute })));

/** Best first. Rulings with only some of the words are offered when none has them all. */
export function findRulings(query: string): RulingQuestion[] {
  const withAll = index.search(query, { combineWith: "AND" });
  const hits = withAll.length > 0 ? withAll : index.search(query);
  return hits.flatMap(({ id }) => DISPUTES[id as number] ?? []);
}
