import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { optionalNumber, type RouteProps } from "@/app/route-props";
import { SwitchPerson } from "@/client/accounts/sign-out-button";
import { HerCourse } from "@/client/courses/her-course";
import { HerFoursome } from "@/client/home/her-foursome";
import { TakeOver } from "@/client/home/take-over";
import { KeepFresh } from "@/client/keep-fresh";
import { UnreachablePlan } from "@/components/billing/unreachable-plan";
import { JoinedClasses } from "@/components/home/joined-classes";
import { LearningSoFar } from "@/components/home/learning-so-far";
import { NextStepCard } from "@/components/home/next-step-card";
import { Today } from "@/components/home/today";
import { Page } from "@/components/ui/page";
import { api, currentProfile, orRefusalPage } from "@/server/api/pages";

export const metadata: Metadata = { title: "Home" };

export default async function HomePage({
  searchParams,
}: RouteProps<never, "page">): Promise<ReactNode> {
  const page = optionalNumber((await searchParams).page);
  const profile = (await currentProfile()) ?? redirect("/join");
  const { next, classes, review, ...learning } = await api.students.home();
  const courses = await orRefusalPage(api.courses.mine({ page }));
  const handover = await api.accounts.handover();
  const foursome = await api.foursomes.hers();
  const unreachablePlan = await api.billing.unreachablePlan();
  return (
    <Page
      title={profile.isGuest ? "Welcome" : `Hello, ${profile.name}`}
      actions={!profile.isGuest && <SwitchPerson />}
    >
      <KeepFresh />
      {unreachablePlan && <UnreachablePlan {...unreachablePlan} />}
      <NextStepCard next={next} />
      {courses.map((course) => (
        <HerCourse key={course.classId} course={course} />
      ))}
      <Today review={review} />
      <JoinedClasses classes={classes} personalCode={profile.personalCode} />
      {foursome && <HerFoursome standing={foursome} />}
      {handover && <TakeOver {...handover} code={profile.personalCode} />}
      <LearningSoFar {...learning} />
    </Page>
  );
}
