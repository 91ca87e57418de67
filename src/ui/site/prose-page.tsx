import type { ReactNode } from "react";
import styles from "./prose-page.module.css";

type ProsePageProps = { title: string; lead: ReactNode; children: ReactNode };

/** A page of plain headings, paragraphs, lists and links. */
export function ProsePage({ title, lead, children }: ProsePageProps): ReactNode {
  return (
    <article className="mx-auto w-full max-w-3xl px-4 py-6 sm:px-8 sm:py-10">
      <h1 className="text-3xl text-felt sm:text-4xl">{title}</h1>
      <p className="mt-4 text-lg leading-relaxed">{lead}</p>
      <div className={styles.prose}>{children}</div>
    </article>
  );
}
