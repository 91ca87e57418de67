"use client";

import { WifiOff } from "lucide-react";
import { useSyncExternalStore, type ReactNode } from "react";
import { isWaitingForSignal, onSignalChange } from "./until-answered";

/** A popover, because nothing else shows above an open dialog. */
export function SignalNote(): ReactNode {
  const isWaiting = useSyncExternalStore(onSignalChange, isWaitingForSignal, () => false);
  if (!isWaiting) return null;
  return (
    <p
      // Safari 16 has no popovers, and shows it as an ordinary note.
      ref={(note) => note?.showPopover?.()}
      popover="manual"
      role="status"
      className="pointer-events-none visible fixed inset-x-2 top-2 bottom-auto z-50 mx-auto flex w-fit items-center gap-3 rounded-2xl border border-brass bg-brass-wash px-4 py-2 text-ink shadow-card print:hidden"
    >
      <WifiOff className="shrink-0" />
      <span>
        <b>No connection.</b> This page will catch up by itself when it is back.
      </span>
    </p>
  );
}
