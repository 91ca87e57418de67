import type { ReactNode } from "react";

type StepCardProps = {
  progress: string;
  title: string;
  words: string;
  picture: ReactNode;
  children: ReactNode;
};

/** One step of a guide, large enough to read with the phone lying on the table. */
export function StepCard({ progress, title, words, picture, children }: StepCardProps): ReactNode {
  return (
    <div className="grid grid-cols-1 items-center gap-4 rounded-2xl felt p-5 md:grid-cols-2 md:gap-x-8 md:p-8">
      <div aria-live="polite" className="grid min-h-52 content-start gap-2">
        <p className="text-on-felt-soft">{progress}</p>
        <h2 className="text-3xl">{title}</h2>
        <p className="text-lg">{words}</p>
      </div>
      <div className="grid grid-cols-1 justify-items-center gap-3 max-md:order-last md:row-span-2">
        {picture}
      </div>
      <div className="flex flex-wrap gap-3 *:grow">{children}</div>
    </div>
  );
}
