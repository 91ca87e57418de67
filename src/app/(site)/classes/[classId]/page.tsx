import type { Metadata } from "next";
import type { ReactNode } from "react";
import type { RouteProps } from "@/app/route-props";
import { ClassScreen } from "@/client/classes/class-screen";
import { api, orRefusalPage } from "@/server/api/pages";

export const metadata: Metadata = { title: "Students" };

export default async function ClassPage({ params }: RouteProps<"classId">): Promise<ReactNode> {
  const { classId } = await params;
  return <ClassScreen overview={await orRefusalPage(api.classes.overview({ classId }))} />;
}
