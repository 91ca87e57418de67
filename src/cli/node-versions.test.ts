import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

const nodeRange = (folder) =>
  JSON.parse(readFileSync(`${folder}/package.json`, "utf8")).engines.node;

test("the package admits just the versions of Node that Prisma runs on", () => {
  expect(nodeRange(".")).toBe(nodeRange("node_modules/@prisma/client"));
});
