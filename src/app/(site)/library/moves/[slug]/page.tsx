import type { Metadata } from "next";
import { cache, type ReactNode } from "react";
import type { RouteProps } from "@/app/route-props";
import { api, orRefusalPage } from "@/server/api/pages";
import { pageMetadata } from "@/server/api/public-pages";
import { PlayClipScreen } from "@/ui/learning/library/play-clip-screen";
import { ShowingPage } from "@/ui/learning/library/showing-page";

type Props = RouteProps<"slug">;

const playAt = cache((slug: string) => orRefusalPage(api.library.play({ slug })));

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { slug } = await params;
  const { title, summary } = await playAt(slug);
  return pageMetadata({ title, description: summary, path: `/library/moves/${slug}` });
}

export default async function PlayPage({ params }: Props): Promise<ReactNode> {
  const { slug } = await params;
  const play = await playAt(slug);
  return (
    <ShowingPage
      title={play.title}
      lesson={play.lesson}
      back={{ href: "/library/moves", label: "Named plays" }}
    >
      <PlayClipScreen key={slug} slug={slug} play={play} />
    </ShowingPage>
  );
}
