"use client";

import { Play } from "lucide-react";
import { useRouter } from "next/navigation";
import type { ComponentProps, ReactNode } from "react";
import type { Button } from "@/ui/kit/button";
import { useEnsurePerson } from "@/ui/people/accounts/session";
import { ActionButton } from "@/ui/platform/action-button";
import { useTRPCClient } from "@/ui/platform/api";

type PlayBoardProps = ComponentProps<typeof Button> & { boardId: string };

/** Starts a try at a board, or returns to the one under way. */
export function PlayBoard({ boardId, children, ...button }: PlayBoardProps): ReactNode {
  const api = useTRPCClient();
  const router = useRouter();
  const ensurePerson = useEnsurePerson();

  async function play(): Promise<void> {
    await ensurePerson();
    const { tableId } = await api.boards.play.mutate({ boardId });
    router.push(`/tables/${tableId}`);
  }

  return (
    <ActionButton {...button} perform={play}>
      <Play /> {children}
    </ActionButton>
  );
}
