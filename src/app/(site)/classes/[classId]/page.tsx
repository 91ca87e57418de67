import type { Metadata } from "next";
import type { ReactNode } from "react";
import type { RouteProps } from "@/app/route-props";
import { api, orRefusalPage } from "@/server/api/pages";
import { ClassScreen } from "@/ui/teaching/classes/class-screen";

export const metadata: Metadata = { title: "Students" };

export default async function ClassPage({ params }: RouteProps<"classId">): Promise<ReactNode> {
  const { classId } = await params;
  return <ClassScreen overview={await orRefusalPage(api.classes.overview({ classId }))} />;
}
