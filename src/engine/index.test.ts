import { join } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";

const ENTRY = join(import.meta.dirname, "index.ts");

test("every export of fourteen/engine has a doc comment", () => {
  const program = ts.createProgram([ENTRY], { noLib: true, types: [] });
  const checker = program.getTypeChecker();
  const exported = checker.getExportsOfModule(
    checker.getSymbolAtLocation(program.getSourceFile(ENTRY)),
  );
  const undocumented = exported.filter(
    (symbol) => checker.getAliasedSymbol(symbol).getDocumentationComment(checker).length === 0,
  );

  expect(exported.map(({ name }) => name)).toEqual(expect.arrayContaining(["applyMove", "Tile"]));
  expect(undocumented.map(({ name }) => name)).toEqual([]);
});
