"use client";

import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { Tabs, type Tab } from "@/ui/kit/tabs";

/** For layouts, which are not told which of their pages is open. */
export function PathTabs(props: { label: string; tabs: readonly Tab[] }): ReactNode {
  return <Tabs {...props} path={usePathname()} />;
}
