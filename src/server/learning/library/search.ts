import MiniSearch, { type SearchOptions } from "minisearch";
import { stemmer } from "stemmer";
import { mapInTurns } from "@/server/platform/worker/take-turns";

/** A match in an item counts for its `weight`, which is 1 unless given. */
export type Searchable = { title: string; words: string; weight?: number };

/** People type whole questions, and these words would match nearly everything. */
const SMALL_WORDS = new Set(
  "a an and are can do does for how i in is it may my of on or s t the to use what when with you".split(
    " ",
  ),
);

const typosAllowed = (term: string): number => (term.length < 4 ? 0 : Math.min(2, term.length - 3));

/** A looser reading is tried only when the one before finds nothing, so "pung" never finds "kong". */
const READINGS: SearchOptions[] = [
  { combineWith: "AND" },
  { combineWith: "AND", fuzzy: typosAllowed },
  { combineWith: "OR", fuzzy: typosAllowed },
];

function processTerm(term: string): string | null {
  const word = term.toLowerCase();
  return SMALL_WORDS.has(word) ? null : stemmer(word);
}

/** Mah Jongg, mahjong, mah-jongg, majong and mahj are all one word. */
function tokenize(text: string): string[] {
  return text.replace(/\b(mah?[\s-]*jongg?|mahj)\b/gi, "mahjongg").split(/[\s\p{P}]+/u);
}

/** Gives the items that match a query, best first. */
export type Searcher<Item> = (query: string) => Item[];

export async function searcherOf<Item extends Searchable>(items: Item[]): Promise<Searcher<Item>> {
  const index = new MiniSearch({
    fields: ["title", "words"],
    tokenize,
    processTerm,
    searchOptions: {
      prefix: true,
      boost: { title: 4 },
      boostDocument: (id: number) => items[id]?.weight ?? 1,
    },
  });
  await mapInTurns(items.entries(), ([id, { title, words }]) => index.add({ id, title, words }));
  return (query) => {
    for (const reading of READINGS) {
      const hits = index.search(query, reading);
      if (hits.length > 0) return hits.map(({ id }) => items[id as number] as Item);
    }
    return [];
  };
}
