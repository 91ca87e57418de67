"use client";

import type { LucideIcon } from "lucide-react";
import { useSyncExternalStore, type ReactNode } from "react";

export type Tool = { id: string; label: string; Icon: LucideIcon; panel: ReactNode };

function subscribe(onChange: () => void): () => void {
  window.addEventListener("hashchange", onChange);
  return () => window.removeEventListener("hashchange", onChange);
}

/** All the tools are in one page, so that changing tools needs no signal and loses nothing. */
export function ToolTabs({ tools }: { tools: readonly Tool[] }): ReactNode {
  const hash = useSyncExternalStore(
    subscribe,
    () => location.hash,
    () => "",
  );
  const current = tools.find(({ id }) => hash === `#${id}`) ?? tools[0];
  return (
    <>
      <nav aria-label="Tools" className="-mt-3 flex flex-wrap gap-1.5">
        {tools.map((tool) => (
          <a
            key={tool.id}
            href={`#${tool.id}`}
            aria-current={tool === current ? "true" : undefined}
            className="flex min-h-target grow items-center justify-center gap-x-2 rounded-xl border border-rule-strong bg-ivory px-2.5 font-bold text-felt aria-[current]:border-felt aria-[current]:bg-felt aria-[current]:text-on-felt"
          >
            <tool.Icon className="size-5 shrink-0 max-sm:hidden" /> {tool.label}
          </a>
        ))}
      </nav>
      {tools.map((tool) => (
        <section
          key={tool.id}
          aria-label={tool.label}
          hidden={tool !== current}
          className="-mt-3 grid grid-cols-1 gap-5"
        >
          {tool.panel}
        </section>
      ))}
    </>
  );
}
