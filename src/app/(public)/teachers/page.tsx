import type { Metadata } from "next";
import type { ReactNode } from "react";
import { pageMetadata } from "@/server/api/public-pages";
import { TeachersOffer } from "@/ui/site/teachers-offer";
import { TryDemoClass } from "@/ui/teaching/demo/try-demo-class";

export function generateMetadata(): Metadata {
  return pageMetadata({
    title: "For Mah Jongg teachers",
    description:
      "A course plan, a roster, printed handouts, live tables and a map of who needs what. Your class works even when no student has a device.",
    path: "/teachers",
  });
}

export default function TeachersPage(): ReactNode {
  return <TeachersOffer demoButton={<TryDemoClass variant="primaryOnFelt" size="large" />} />;
}
