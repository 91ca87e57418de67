import type { Metadata } from "next";
import type { ReactNode } from "react";
import type { RouteProps } from "@/app/route-props";
import { StudentScreen } from "@/client/classes/student-screen";
import { api, orRefusalPage } from "@/server/api/pages";

export const metadata: Metadata = { title: "Student" };

export default async function StudentPage({
  params,
}: RouteProps<"classId" | "personId">): Promise<ReactNode> {
  const student = await params;
  const report = await orRefusalPage(api.students.report(student));
  return <StudentScreen classId={student.classId} report={report} />;
}
