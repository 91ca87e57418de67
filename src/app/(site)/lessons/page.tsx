import type { Metadata } from "next";
import type { ReactNode } from "react";
import { api } from "@/server/api/pages";
import { pageMetadata, siteSettings } from "@/server/api/public-pages";
import { ButtonLink } from "@/ui/kit/button";
import { Page } from "@/ui/kit/page";
import { ProgressBar } from "@/ui/kit/progress-bar";
import { LessonCard } from "@/ui/learning/lessons/lesson-card";
import { StructuredData } from "@/ui/site/structured-data";

const DESCRIPTION =
  "Eleven short American Mah Jongg lessons, from the tiles to defense, each with something to try.";

export function generateMetadata(): Metadata {
  return pageMetadata({ title: "Lessons", description: DESCRIPTION, path: "/lessons" });
}

export default async function LessonsPage(): Promise<ReactNode> {
  const lessons = await api.lessons.list();
  const start = lessons.findIndex(({ isStart }) => isStart);
  const next = lessons.find(({ completed }, index) => !completed && index >= start);
  const finished = lessons.filter(({ completed }) => completed).length;
  const { address, operatorName } = siteSettings();
  return (
    <Page
      title="Lessons"
      lead="Watch a short clip, then try it with the tiles. Take all the time you like: we keep your place."
    >
      {finished > 0 && (
        <div className="grid gap-2">
          <p className="font-bold">
            You have finished {finished} of {lessons.length} lessons.
          </p>
          <ProgressBar label="Lessons finished" done={finished} total={lessons.length} />
        </div>
      )}
      {lessons.map((lesson, index) => (
        <LessonCard key={lesson.slug} {...lesson} number={index + 1} isNext={lesson === next} />
      ))}
      <section className="flex flex-wrap items-center justify-between gap-4 rounded-2xl bg-paper-deep p-5 sm:p-6">
        <div>
          <h2 className="text-xl">Played before?</h2>
          <p className="mt-1 text-ink-soft">A few questions will show where you should start.</p>
        </div>
        <ButtonLink href="/placement" variant="secondary">
          Find my starting point
        </ButtonLink>
      </section>
      <StructuredData
        data={{
          "@type": "Course",
          name: "Learn American Mah Jongg",
          description: DESCRIPTION,
          isAccessibleForFree: true,
          provider: { "@type": "Organization", name: operatorName, url: address },
          syllabusSections: lessons.map(({ title, summary }) => ({
            "@type": "Syllabus",
            name: title,
            description: summary,
          })),
        }}
      />
    </Page>
  );
}
