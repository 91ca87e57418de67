import type { Metadata } from "next";
import { cache, type ReactNode } from "react";
import type { RouteProps } from "@/app/route-props";
import { api, orRefusalPage } from "@/server/api/pages";
import { pageMetadata } from "@/server/api/public-pages";
import { LessonScreen } from "@/ui/learning/lessons/lesson-screen";

type Props = RouteProps<"slug">;

const lessonAt = cache((slug: string) => orRefusalPage(api.lessons.get({ slug })));

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { slug, title, summary } = await lessonAt((await params).slug);
  return pageMetadata({ title, description: summary, path: `/lessons/${slug}` });
}

export default async function LessonPage({ params }: Props): Promise<ReactNode> {
  const lesson = await lessonAt((await params).slug);
  return (
    <div className="page-width py-5">
      <LessonScreen lesson={lesson} />
    </div>
  );
}
