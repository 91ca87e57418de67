import type { ReactNode } from "react";
import { api, orRefusalPage } from "@/server/api/pages";
import { ClassHeading } from "@/ui/teaching/classes/class-heading";

type ClassLayoutProps = { params: Promise<{ classId: string }>; children: ReactNode };

/** Names the class and holds its tabs. Each page under it has a `Page` and a title of its own. */
export default async function ClassLayout({
  params,
  children,
}: ClassLayoutProps): Promise<ReactNode> {
  const { classId } = await params;
  return (
    <>
      <ClassHeading heading={await orRefusalPage(api.classes.heading({ classId }))} />
      {children}
    </>
  );
}
