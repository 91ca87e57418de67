import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { marked } from "marked";
import { describe, expect, it } from "vitest";

const MANUAL = readdirSync("docs", { recursive: true })
  .filter((file) => file.endsWith(".md"))
  .map((file) => join("docs", file));

const { scripts } = JSON.parse(readFileSync("package.json", "utf8"));

const FOLDERS = /^(\.ci|bench|bin|content|docs|e2e|prisma|public|scripts|src)\//;
const SOURCE_FILE = /^[\w./-]+\.(tsx?|[cm]js|prisma)$/;

const SOURCES = [
  ...readdirSync("."),
  ...["bench", "e2e", "scripts", "src"].flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((file) => join(folder, file)),
  ),
];

function tokensOf(page, ...types) {
  const found = [];
  marked.walkTokens(marked.lexer(readFileSync(page, "utf8")), (token) => {
    if (types.includes(token.type)) found.push(token);
  });
  return found;
}

/** As GitHub makes them. */
function anchorsOf(page) {
  return tokensOf(page, "heading").map(({ text }) =>
    text
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );
}

function linksOf(page) {
  return tokensOf(page, "link", "image")
    .filter(({ href }) => !URL.canParse(href))
    .map(({ href }) => {
      const [path, anchor] = href.split("#");
      return { href, file: path ? join(dirname(page), path) : page, anchor };
    });
}

/** A path from the root must exist up to any placeholder. A shorter one must end a source's path. */
function isMissing(word) {
  if (FOLDERS.test(word)) return !existsSync(word.replace(/<.*/, ""));
  if (!SOURCE_FILE.test(word)) return false;
  return !SOURCES.some((source) => `/${source}`.endsWith(`/${word}`));
}

describe.each(["README.md", "CHANGELOG.md", ...MANUAL])("%s", (page) => {
  const code = tokensOf(page, "code", "codespan")
    .map(({ text }) => text)
    .join("\n");

  it("links only to files and headings that exist", () => {
    const broken = linksOf(page).filter(
      ({ file, anchor }) => !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor)),
    );
    expect(broken.map(({ href }) => href)).toEqual([]);
  });

  it("names only paths that exist", () => {
    expect(code.split(/\s+/).filter(isMissing)).toEqual([]);
  });

  it("names only npm scripts that exist", () => {
    const named = [...code.matchAll(/npm run ([\w:-]+)/g)].map(([, name]) => name);
    expect(named.filter((name) => !Object.hasOwn(scripts, name))).toEqual([]);
  });
});

it("lists every page in the index", () => {
  const listed = ["docs/README.md", ...linksOf("docs/README.md").map(({ file }) => file)];
  expect(MANUAL.filter((page) => !listed.includes(page))).toEqual([]);
});
