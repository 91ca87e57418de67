import type { Metadata } from "next";
import type { ReactNode } from "react";
import { api, orRefusalPage } from "@/server/api/pages";
import { Backups } from "@/ui/business/operator/backups";
import { Section } from "@/ui/kit/page";

export const metadata: Metadata = { title: "Backups" };

export default async function BackupsPage(): Promise<ReactNode> {
  return (
    <Section title="Backups">
      <Backups report={await orRefusalPage(api.operator.backups())} />
    </Section>
  );
}
