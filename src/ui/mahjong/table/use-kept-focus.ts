import { useEffect, useRef, type RefObject } from "react";

/** When the focused control leaves the table, focus goes to the element marked `data-focus-home`. */
export function useKeptFocus(): RefObject<HTMLDivElement | null> {
  const root = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const table = root.current;
    if (!table) return;
    let focused: Element | null = null;
    const noteFocus = (): void => {
      focused = document.activeElement;
    };
    const observer = new MutationObserver(() => {
      if (focused?.isConnected !== false || document.activeElement !== document.body) return;
      table.querySelector<HTMLElement>("[data-focus-home]")?.focus({ preventScroll: true });
    });

    table.addEventListener("focusin", noteFocus);
    observer.observe(table, { childList: true, subtree: true });
    return () => {
      table.removeEventListener("focusin", noteFocus);
      observer.disconnect();
    };
  }, []);

  return root;
}
