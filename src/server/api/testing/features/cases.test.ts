import { expect, it } from "vitest";
import { appRouter } from "../../root";
import { SCHOOL_CASES, SHOP_CASES } from "./cases";

const cases = [...SCHOOL_CASES, ...SHOP_CASES];

it("has a case of bench:features for every procedure", () => {
  const called = new Set(cases.flatMap(({ procedure }) => procedure ?? []));
  expect([...called].sort(), "Add its case to open-calls.ts or shop-calls.ts").toEqual(
    Object.keys(appRouter._def.procedures).sort(),
  );
});

it("has an address for every page and route handler", () => {
  const routes = cases.filter(({ procedure }) => !procedure);
  expect(routes.map(({ name }) => name)).toEqual(expect.arrayContaining(["/home", "/feed.xml"]));
  const withNoAddress = routes.filter(({ prepare }) => !prepare).map(({ name }) => name);
  expect(withNoAddress, "Add its address to routes.ts").toEqual([]);
});
