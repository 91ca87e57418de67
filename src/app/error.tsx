"use client";

import type { ReactNode } from "react";
import { useSchoolProblem } from "@/client/use-school-problem";
import { reloadPage } from "@/client/signal/load-page";
import { Button } from "@/components/ui/button";
import { NarrowPage } from "@/components/ui/page";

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
