"use client";

import { Copy, Plus } from "lucide-react";
import { useRouter } from "next/navigation";
import type { ComponentProps, ReactNode } from "react";
import { Button } from "@/ui/kit/button";
import { useEnsurePerson } from "@/ui/people/accounts/session";
import { ActionButton } from "@/ui/platform/action-button";
import { useTRPCClient } from "@/ui/platform/api";

/** `copyOf` names the published card that is about to be typed in. */
export function BeginCard({
  copyOf,
  children,
}: {
  copyOf: string | null;
  children: ReactNode;
}): ReactNode {
  const api = useTRPCClient();
  return (
    <NewCardButton make={() => api.cardEditor.begin.mutate({ copyOf })}>
      <Plus /> {children}
    </NewCardButton>
  );
}

export function CopyCard({ slug, version }: { slug: string; version: number }): ReactNode {
  const api = useTRPCClient();
  return (
    <NewCardButton variant="secondary" make={() => api.cardEditor.copy.mutate({ slug, version })}>
      <Copy /> Make a copy to change
    </NewCardButton>
  );
}

type NewCardButtonProps = ComponentProps<typeof Button> & { make: () => Promise<{ slug: string }> };

function NewCardButton({ make, ...button }: NewCardButtonProps): ReactNode {
  const router = useRouter();
  const ensurePerson = useEnsurePerson();

  async function open(): Promise<void> {
    await ensurePerson();
    router.push(`/cards/${(await make()).slug}/edit`);
  }

  return <ActionButton {...button} perform={open} />;
}
