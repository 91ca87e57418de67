import { afterAll, expect, it } from "vitest";
import { openCountedSchool } from "@/server/testing/dashboards/counted-school";
import { DASHBOARDS } from "@/server/testing/dashboards/dashboards";
import { fillSchoolToSize } from "@/server/testing/dashboards/fill";

const school = await openCountedSchool();
afterAll(school.close);

async function figuresWith(size) {
  const people = await fillSchoolToSize(school.platform, size);
  const figures = {};
  for (const [name, open] of Object.entries(DASHBOARDS)) {
    figures[name] = await school.measure(() => open(people));
  }
  return figures;
}

// The operator sees the whole school, so the small one is measured before the larger is added.
const small = await figuresWith({ key: "small", licenses: 5, students: 2, attempts: 100 });
const larger = await figuresWith({ key: "larger", licenses: 30, students: 9, attempts: 200 });

it.each(Object.keys(DASHBOARDS))("%s sends no more statements in a larger school", (name) => {
  expect(small[name].statements).toBeGreaterThan(0);
  expect(larger[name].statements).toBeLessThanOrEqual(small[name].statements);
});

it("has more to show in the larger school, on every dashboard that is a list", () => {
  const unchanged = Object.keys(DASHBOARDS).filter((name) => larger[name].rows <= small[name].rows);
  expect(unchanged).toEqual(["Student: review"]);
});
