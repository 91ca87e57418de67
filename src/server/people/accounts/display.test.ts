import { describe, expect, it } from "vitest";
import { openSchool } from "@/server/testing/school";

const school = await openSchool();

describe("display choices", () => {
  it("change only what is named", async () => {
    const { api } = await school.guest();
    await api.accounts.update({ tableLayout: "leftHanded", pinnedLines: ["Sample/1"] });
    await api.accounts.update({ speaksDiscards: true });
    expect((await api.accounts.me()).display).toEqual({
      tileSize: "standard",
      tileSet: "classic",
      tableLayout: "leftHanded",
      speaksDiscards: true,
      groupsDiscards: false,
      pinnedLines: ["Sample/1"],
    });
  });

  it("refuse too many pins, and keep the earlier ones", async () => {
    const { api } = await school.guest();
    await api.accounts.update({ pinnedLines: ["Sample/1"] });
    const pinnedLines = Array.from({ length: 201 }, (_, index) => `Sample/${index}`);
    await expect(api.accounts.update({ pinnedLines })).rejects.toThrow("up to 200 lines");
    expect((await api.accounts.me()).display.pinnedLines).toEqual(["Sample/1"]);
  });

  it("follow a guest to an account, without undoing what was chosen there", async () => {
    const room = await school.classroom(["Sample A"]);
    const [{ code }] = (await room.overview()).students;
    await room.students[0].api.accounts.update({ tileSize: "largest", pinnedLines: ["Sample/1"] });
    const guest = await school.guest();
    await guest.api.accounts.update({ tileSet: "contrast", pinnedLines: ["Sample/2"] });

    await guest.enter(guest.api.classes.enterCode({ code }));

    expect((await guest.api.accounts.me()).display).toMatchObject({
      tileSize: "largest",
      tileSet: "contrast",
      pinnedLines: ["Sample/1", "Sample/2"],
    });
  });
});
