import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Backups } from "@/client/operator/backups";
import { Section } from "@/components/ui/page";
import { api, orRefusalPage } from "@/server/api/pages";

export const metadata: Metadata = { title: "Backups" };

export default async function BackupsPage(): Promise<ReactNode> {
  return (
    <Section title="Backups">
      <Backups report={await orRefusalPage(api.operator.backups())} />
    </Section>
  );
}
