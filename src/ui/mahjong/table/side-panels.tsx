import clsx from "clsx";
import { ALargeSmall, BookOpen, Lightbulb, X } from "lucide-react";
import { useId, useState, useSyncExternalStore, type ReactNode } from "react";
import { Button } from "@/ui/kit/button";
import styles from "./table.module.css";

const PANELS = {
  card: { label: "Card", Icon: BookOpen },
  coach: { label: "Coach", Icon: Lightbulb },
  layout: { label: "Layout", Icon: ALargeSmall },
};

type Panel = keyof typeof PANELS;

export type Panels = {
  id: string;
  open: Panel | null;
  toggle: (panel: Panel) => void;
  /** Hands the focus back to the button that opened it. */
  close: () => void;
};

/** Which panel is open beside the table. One at a time, so that the discards keep their room. */
export function usePanels({ hasCoach, isOver }: { hasCoach: boolean; isOver: boolean }): Panels {
  const id = useId();
  const isWide = useSyncExternalStore(onResize, hasRoomForCoach, () => false);
  // The choice lapses as the game ends, because on a small screen a panel would hide the result.
  const [choice, setChoice] = useState<{ panel: Panel | null; isOver: boolean } | null>(null);
  const atFirst = hasCoach && isWide && !isOver ? "coach" : null;
  const chosen = choice?.isOver === isOver ? choice.panel : atFirst;
  const open = chosen === "coach" && !hasCoach ? null : chosen;

  return {
    id,
    open,
    toggle: (panel) => setChoice({ panel: open === panel ? null : panel, isOver }),
    close() {
      document.getElementById(`${id}${open}`)?.focus();
      setChoice({ panel: null, isOver });
    },
  };
}

function onResize(listener: () => void): () => void {
  addEventListener("resize", listener);
  return () => removeEventListener("resize", listener);
}

function hasRoomForCoach(): boolean {
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  return innerWidth >= 60 * rem && innerHeight >= 32 * rem;
}

export function PanelButton({ panel, panels }: { panel: Panel; panels: Panels }): ReactNode {
  const { label, Icon } = PANELS[panel];
  const isOpen = panels.open === panel;
  const isMinor = panel === "layout";
  return (
    <Button
      id={`${panels.id}${panel}`}
      variant={isMinor ? "secondaryOnFelt" : "primaryOnFelt"}
      size="compact"
      aria-expanded={isOpen}
      aria-controls={panels.id}
      onClick={() => panels.toggle(panel)}
    >
      {isOpen ? <X /> : <Icon className={clsx(!isMinor && styles.roomy)} />}
      <span className={clsx((isMinor || isOpen) && styles.unseenWhenTight)}>{label}</span>
    </Button>
  );
}

type SidePanelProps = { label: string; panels: Panels; children: ReactNode };

export function SidePanel({ label, panels, children }: SidePanelProps): ReactNode {
  return (
    <section
      id={panels.id}
      aria-label={label}
      tabIndex={0}
      className="relative min-h-0 overflow-y-auto overscroll-contain paper-card p-3"
      onKeyDown={({ key }) => key === "Escape" && panels.close()}
    >
      {children}
    </section>
  );
}
