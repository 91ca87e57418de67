"use client";

import { Calculator, NotebookPen } from "lucide-react";
import { useState, type ReactNode } from "react";
import { padSchema } from "@/engine/real-tiles/pad";
import { Notice } from "@/ui/kit/notice";
import { Loading } from "@/ui/kit/states";
import { useHydrated } from "@/ui/kit/use-hydrated";
import { ToolTabs } from "../tool-tabs";
import { useKept } from "../use-kept";
import { NewPad } from "./new-pad";
import { OneHand } from "./one-hand";
import { ScorePad } from "./score-pad";

export function ScoreTools(): ReactNode {
  return (
    <ToolTabs
      tools={[
        { id: "pad", label: "Score pad", Icon: NotebookPen, panel: <KeptPad /> },
        { id: "one-hand", label: "Just one hand", Icon: Calculator, panel: <OneHand /> },
      ]}
    />
  );
}

function KeptPad(): ReactNode {
  const { value: pad, keep, forget, isPersistent } = useKept("fourteen.score-pad", padSchema);
  const [lastPlayers, setLastPlayers] = useState<string[]>([]);
  if (!useHydrated()) return <Loading />;

  function clear(): void {
    setLastPlayers(pad?.players ?? []);
    forget();
  }

  return (
    <>
      {pad ? (
        <ScorePad pad={pad} onChange={keep} onClear={clear} />
      ) : (
        <NewPad usualPlayers={lastPlayers} onStart={keep} />
      )}
      {isPersistent ? (
        <p className="text-ink-soft">
          The pad is kept on this device only, and not in your account.
        </p>
      ) : (
        <Notice>
          This browser won’t store the pad, so it lasts only while this page stays open.
        </Notice>
      )}
    </>
  );
}
