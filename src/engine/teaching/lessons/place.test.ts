import { expect, it } from "vitest";
import { placeAfterClip, placeAfterTask, resumePlace } from "./place";

const steps = ["ab", "cd", "e"].map((ids) => ({
  clip: ["a beat"],
  tasks: [...ids].map((id) => ({ id })),
}));

it.each([
  ["", { at: "clip", step: 0 }],
  ["a", { at: "task", step: 0, task: 1 }],
  ["ab", { at: "clip", step: 1 }],
  ["cde", { at: "clip", step: 0 }],
  ["abcde", { at: "end" }],
])("resumes in the right place with %j done", (done, place) => {
  expect(resumePlace(steps, [...done])).toEqual(place);
});

it("goes from a clip to the tasks that are left, or to all of them again", () => {
  expect(placeAfterClip(steps, 0, ["a"])).toEqual({ at: "task", step: 0, task: 1 });
  expect(placeAfterClip(steps, 0, ["a", "b"])).toEqual({ at: "task", step: 0, task: 0 });
});

it("goes straight on after a task, and ends only when nothing was skipped", () => {
  const after = (step, task, done) => placeAfterTask(steps, { step, task }, [...done]);
  expect(after(1, 0, "c")).toEqual({ at: "task", step: 1, task: 1 });
  expect(after(1, 1, "cd")).toEqual({ at: "clip", step: 2 });
  expect(after(2, 0, "cde")).toEqual({ at: "clip", step: 0 });
  expect(after(2, 0, "abcde")).toEqual({ at: "end" });
});

it("opens a hands-on step on its first task", () => {
  const handsOn = steps.map((step) => ({ ...step, clip: [] }));
  expect(resumePlace(handsOn, [])).toEqual({ at: "task", step: 0, task: 0 });
  expect(placeAfterTask(handsOn, { step: 0, task: 1 }, ["a", "b"])).toEqual({
    at: "task",
    step: 1,
    task: 0,
  });
});
