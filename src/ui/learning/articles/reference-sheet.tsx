import type { ReactNode } from "react";
import { sectionsOf, type ArticleBlock } from "@/engine/teaching/articles/article";
import { Sheet } from "@/ui/kit/sheet";
import { TileRow } from "@/ui/mahjong/tile-row";
import { Blocks } from "./blocks";
import styles from "./reference-sheet.module.css";

/** A page's sections in two columns, set close enough to print on one sheet. */
export function ReferenceSheet({
  title,
  blocks,
}: {
  title: string;
  blocks: readonly ArticleBlock[];
}): ReactNode {
  return (
    <Sheet className={styles.sheet}>
      <p className={styles.title}>{title}, from Fourteen</p>
      <div className={styles.columns}>
        {sectionsOf(blocks, 2).map(({ heading, blocks }) => (
          <section key={heading.id} id={heading.id}>
            <h2>{heading.text}</h2>
            {blocks.map((block, place) => (
              <SheetBlock key={place} block={block} />
            ))}
          </section>
        ))}
      </div>
    </Sheet>
  );
}

/** Tiles have no felt behind them, because printing it would use too much ink. */
function SheetBlock({ block }: { block: ArticleBlock }): ReactNode {
  if (block.kind !== "example") return <Blocks blocks={[block]} />;
  return (
    <figure aria-label={block.caption} className={styles.tiles}>
      {block.rows.map(({ label, groups }, place) => (
        <div key={place} className="grid justify-items-center">
          <TileRow tiles={groups.flat()} />
          {label}
        </div>
      ))}
    </figure>
  );
}
