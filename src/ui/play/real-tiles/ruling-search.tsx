"use client";

import clsx from "clsx";
import { useState, type ReactNode } from "react";
import type { Authority, RulingQuestion } from "@/engine/teaching/rulings/ruling";
import { RULING_TOPICS } from "@/engine/teaching/rulings/topics";
import { Chips } from "@/ui/kit/chips";
import { TextField } from "@/ui/kit/forms/field";
import { Empty } from "@/ui/kit/states";
import { counted } from "@/ui/kit/text/wording";
import { findRulings } from "./find-rulings";

const MARKS: Record<Authority, { label: string; classes: string }> = {
  league: { label: "League rule", classes: "bg-felt text-on-felt" },
  table: { label: "Table rule", classes: "bg-brass text-ink" },
  ours: {
    label: "Table rule: our choice",
    classes: "bg-brass-wash text-ink ring-1 ring-rule-strong",
  },
};

const TOPIC_CHIPS = RULING_TOPICS.map((topic) => ({ value: topic, label: topic.title }));

export function RulingSearch(): ReactNode {
  const [query, setQuery] = useState("");
  const [topic, setTopic] = useState(RULING_TOPICS[0]);
  const isSearching = query.trim() !== "";
  const disputes = isSearching ? findRulings(query) : (topic?.disputes ?? []);

  return (
    <div className="grid grid-cols-1 gap-5">
      <TextField
        label="What is the question?"
        hint="Try “joker in a pair” or “too late to call”."
        type="search"
        required={false}
        maxLength={100}
        value={query}
        onChange={({ target }) => setQuery(target.value)}
      />
      {!isSearching && (
        <Chips legend="Or choose a subject" chips={TOPIC_CHIPS} value={topic} onChange={setTopic} />
      )}
      <p role="status" className="sr-only">
        {counted(disputes.length, "ruling")}
      </p>
      {disputes.length === 0 ? (
        <Empty title="No ruling has those words">
          Try just one word, such as joker, dead or discard.
        </Empty>
      ) : (
        <ul aria-label="Rulings" className="grid grid-cols-1 gap-3 md:grid-cols-2">
          {disputes.map((dispute) => (
            <RulingCard key={dispute.question} {...dispute} />
          ))}
        </ul>
      )}
      <p className="max-w-prose text-ink-soft">
        A League rule is the National Mah Jongg League’s, as published guides report it. A table
        rule holds only if your table agrees to it. “Our choice” is how Fourteen plays where we
        found no League ruling, or the guides differ.
      </p>
    </div>
  );
}

function RulingCard({ question, answer, authority }: RulingQuestion): ReactNode {
  const { label, classes } = MARKS[authority];
  return (
    <li className="grid content-start justify-items-start gap-2 paper-card p-4">
      <h2 className="text-xl">{question}</h2>
      <p>{answer}</p>
      <p className={clsx("rounded-full px-3 py-0.5 font-bold", classes)}>{label}</p>
    </li>
  );
}
