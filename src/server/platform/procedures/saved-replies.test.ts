import { expect, test, vi } from "vitest";
import { openSchool } from "@/server/testing/school";
import { MINUTE } from "../clock";
import { onlyOnce } from "./saved-replies";

const { platform, clock } = await openSchool();

test("a failure is not saved, so the next try does the work", async () => {
  const work = vi.fn().mockRejectedValueOnce(new Error("Refused")).mockResolvedValue(undefined);
  await expect(onlyOnce(platform, "failing", work)).rejects.toThrow("Refused");
  await onlyOnce(platform, "failing", work);
  await onlyOnce(platform, "failing", work);
  expect(work).toHaveBeenCalledTimes(2);
});

test("work that was lost with its instance is done by a later try", async () => {
  await new Promise((begun) => onlyOnce(platform, "lost", () => new Promise(() => begun())));
  clock.advance(2 * MINUTE);
  expect(await onlyOnce(platform, "lost", async () => "made")).toBe("made");
});

test("the database holds neither the key nor the reply in clear", async () => {
  await onlyOnce(platform, "sample key", async () => "sample ticket");
  expect(await onlyOnce(platform, "sample key", async () => "another")).toBe("sample ticket");
  expect(JSON.stringify(await platform.db.savedReply.findMany())).not.toContain("sample");
});
