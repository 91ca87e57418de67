import { renderToStaticMarkup } from "react-dom/server";
import { describe, expect, it } from "vitest";
import { tileName } from "@/engine/tiles/names";
import { TILES, TILES_AND_BLANK } from "@/engine/tiles/tile";
import { Face } from "./faces/face";
import { TileSprite } from "./sprite";
import { TileBack, TileImage } from "./tile";

const render = (tile) => renderToStaticMarkup(<TileImage tile={tile} />);

describe("TileImage", () => {
  it.each(TILES)("announces %s by name", (tile) => {
    expect(render(tile)).toContain(`role="img" aria-label="${tileName(tile)}"`);
  });

  it("refers to a drawing that the sprite holds, in a few hundred bytes", () => {
    const sprite = renderToStaticMarkup(<TileSprite />);
    for (const markup of [...TILES_AND_BLANK.map(render), renderToStaticMarkup(<TileBack />)]) {
      const [, id] = markup.match(/href="#(.+?)"/);
      expect(sprite).toContain(` id="${id}"`);
      expect(markup.length).toBeLessThan(300);
    }
  });

  it("hides a decorative tile from screen readers", () => {
    const markup = renderToStaticMarkup(<TileImage tile="5B" decorative />);
    expect(markup).toContain('aria-hidden="true"');
    expect(markup).not.toContain("aria-label");
  });
});

describe("TileSprite", () => {
  it("gives every tile a face of its own, even without color", () => {
    const shapes = TILES_AND_BLANK.map((tile) =>
      renderToStaticMarkup(<Face tile={tile} />).replace(/ (fill|stroke)="[^"]*"/g, ""),
    );
    expect(new Set(shapes).size).toBe(37);
  });

  it("draws without fonts, filters or broken numbers", () => {
    expect(renderToStaticMarkup(<TileSprite />)).not.toMatch(/<text|filter|NaN|undefined/);
  });
});

describe("TileBack", () => {
  it("is hidden from screen readers", () => {
    expect(renderToStaticMarkup(<TileBack />)).toContain('aria-hidden="true"');
  });
});
