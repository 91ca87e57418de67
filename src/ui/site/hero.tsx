import type { ReactNode } from "react";

type HeroProps = { title: string; lead: string; children: ReactNode };

/** The felt across the top of a page that makes an offer. */
export function Hero({ title, lead, children }: HeroProps): ReactNode {
  return (
    <div className="felt">
      <div className="page-width grid justify-items-center gap-5 py-8 text-center sm:py-12">
        <h1 className="max-w-3xl text-3xl sm:text-5xl">{title}</h1>
        <p className="max-w-2xl text-lg text-balance text-on-felt-soft sm:text-xl">{lead}</p>
        {children}
      </div>
    </div>
  );
}
