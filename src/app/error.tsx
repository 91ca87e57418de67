"use client";

import type { ReactNode } from "react";
import { Button } from "@/ui/kit/button";
import { NarrowPage } from "@/ui/kit/page";
import { reloadPage } from "@/ui/platform/signal/load-page";
import { useSchoolProblem } from "@/ui/platform/use-school-problem";

export default function ErrorPage(): ReactNode {
  const problem = useSchoolProblem(null, 0);
  return (
    <NarrowPage
      title="Something went wrong"
      lead={problem ?? "It wasn’t anything you did, and your work is saved."}
    >
      <Button size="large" onClick={() => void reloadPage()}>
        Try again
      </Button>
    </NarrowPage>
  );
}
