import type { ReactNode } from "react";

type GuideBarProps = { words: ReactNode; children?: ReactNode };

/** The lesson's instructions, above the table so that they never cover a tile. */
export function GuideBar({ words, children }: GuideBarProps): ReactNode {
  return (
    <section aria-label="Your guide" className="border-b-4 border-brass bg-brass-wash text-ink">
      <div className="mx-auto flex min-h-[6.6rem] max-w-240 items-center gap-3 px-3 py-1 sm:min-h-13 sm:[@media(height>=600px)]:min-h-22">
        <p
          aria-live="polite"
          aria-atomic
          className="flex-1 leading-tight sm:[@media(height>=600px)]:text-lg"
        >
          {words}
        </p>
        {children}
      </div>
    </section>
  );
}
