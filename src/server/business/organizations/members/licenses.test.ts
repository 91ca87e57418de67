import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { entitlementsOf } from "@/server/people/entitlements/entitlements";
import { openSchool } from "@/server/testing/school";
import { mailAbout, sampleNames, sampleOrganization } from "../testing/sample-organization";

const school = await openSchool({ billing: true });
const { db } = school.platform;

const ROSTERS = new URL("../../../people/roster/testing/", import.meta.url);
const rosters = readdirSync(ROSTERS)
  .filter((name) => /^(clean|excel-bom|last-name|pasted|semicolons|title-and)/.test(name))
  .map((name) => readFileSync(new URL(name, ROSTERS), "utf8"));

const planOf = async ({ id }) =>
  (await entitlementsOf(school.platform, { id, isGuest: false })).plan;

function claim(code, name) {
  const browser = school.visitor();
  return browser.enter(browser.api.licenses.claim({ code, name }));
}

describe("the last license", () => {
  it("is refused with the counts, and goes to exactly one of two administrators", async () => {
    const center = await sampleOrganization(school, { licenses: 40 });
    const deputy = await center.hire("administrator");
    await center.handOut(sampleNames(40));
    const members = await center.members();
    await db.person.updateMany({
      where: { id: { in: members.slice(3).map(({ personId }) => personId) } },
      data: { lastSignInAt: school.clock.now() },
    });
    await school.student(members[0].code);

    await expect(center.handOut(["Sample Late"])).rejects.toThrow("38 in use, 2 invited, 0 free");
    expect(await db.person.count({ where: { name: "Sample Late" } })).toBe(0);

    await center.owner.api.licenses.takeBack({ ...center.ours, personId: members[0].personId });
    const outcomes = await Promise.allSettled([
      center.handOut(["Sample First"]),
      center.handOut(["Sample Second"], deputy),
    ]);
    expect(outcomes.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
    expect(await center.summary()).toBe("37 in use, 3 invited, 0 free");
  });

  // The embedded database has one connection, so only a run with TEST_DATABASE_URL is a true race.
  it("goes to one person when the desk, the leaflet and two classes all reach for it", async () => {
    const center = await sampleOrganization(school, { licenses: 1 });
    const { joinCode } = await center.overview();
    const classIds = [await center.openClass("Monday"), await center.openClass("Friday")];

    for (const round of sampleNames(4, "Round")) {
      const outcomes = await Promise.allSettled([
        center.handOut([`${round} Desk`]),
        claim(joinCode, `${round} Leaflet`),
        claim(joinCode, `${round} Poster`),
        ...classIds.map((classId, at) =>
          center.owner.api.students.add({ classId, text: `${round} Student ${"AB"[at]}` }),
        ),
      ]);
      const refusals = outcomes.flatMap(({ reason }) => reason?.message ?? []);
      expect(refusals).toEqual(Array(4).fill(expect.stringContaining("0 free")));
      const licenses = await db.license.findMany({ where: { ...center.ours, takenBackAt: null } });
      expect(licenses).toHaveLength(1);
      await center.owner.api.licenses.takeBack({ ...center.ours, personId: licenses[0].personId });
    }
  });
});

describe("a pasted roster", () => {
  it("uses six licenses, however often and in whatever form it is pasted, and into whichever class", async () => {
    const center = await sampleOrganization(school, { licenses: 6 });
    const classId = await center.openClass("Monday");
    expect(rosters).toHaveLength(6);
    for (const text of rosters) {
      await center.handOut([text]);
      await center.owner.api.students.add({ classId, text });
    }
    await center.openClass("Friday", [rosters[0]]);

    expect(await center.summary()).toBe("0 in use, 6 invited, 0 free");
    const members = await center.members();
    expect(members.map(({ name }) => name)).toContain("Mei-Ling Chén");
    expect(members.map(({ classes }) => classes.length)).toEqual(Array(6).fill(2));
  });

  it("keeps member ids, tells namesakes apart by them, and gives staff no license", async () => {
    const center = await sampleOrganization(school, { licenses: 5 });
    await center.handOut(["Sample Lee"]);
    await center.handOut([
      "Member #\tName\tE-mail",
      "007\tSample Lee\t",
      "A-1\tSample Smith\t",
      "A-2\tSample Smith\t",
      `\tSample Director\t${center.owner.email}`,
    ]);
    const listed = (await center.members()).map(({ name, memberId }) => `${name} ${memberId}`);
    expect(listed.sort()).toEqual(["Sample Lee 007", "Sample Smith A-1", "Sample Smith A-2"]);
  });

  it("is mailed an invitation only by someone with a confirmed address", async () => {
    const { owner, ours } = await sampleOrganization(school, { licenses: 1 });
    const paste = { ...ours, text: "Sample Reader, reader@example.org", sendMail: true };
    await expect(owner.api.licenses.handOut(paste)).rejects.toThrow("confirm your own e-mail");

    const verifiedAt = school.clock.now();
    await db.emailAddress.update({ where: { personId: owner.id }, data: { verifiedAt } });
    await owner.api.licenses.handOut(paste);
    const { text } = await mailAbout(school, "reader@example.org", "Sample Center");
    expect(text).toContain("http://localhost:3000/sign-in/link");
  });
});

describe("a student of the organization's classes", () => {
  it("keeps one license and the same code when moved, and when the old class ends", async () => {
    const { owner, openClass, members, summary } = await sampleOrganization(school, {
      licenses: 1,
    });
    const classId = await openClass("A", ["Sample Mover"]);
    const toClassId = await openClass("B");
    const [{ personId, code }] = await members();

    await owner.api.students.move({ classId, personId, toClassId });
    await owner.api.classes.setArchived({ classId, archived: true });
    await owner.api.students.reissueCode({ classId: toClassId, personId });

    expect(await summary()).toBe("0 in use, 1 invited, 0 free");
    expect(await members()).toMatchObject([{ personId, classes: ["B"] }]);
    expect((await members())[0].code).not.toBe(code);
  });

  it("can't be let in from the waiting list, or by reopening a class, without a license", async () => {
    const center = await sampleOrganization(school, { licenses: 1 });
    const { api } = center.owner;
    const classId = await center.openClass("A", ["Sample Graduate"]);
    const waiting = school.visitor();
    const { joinCode: code } = await api.classes.overview({ classId });
    await waiting.enter(waiting.api.classes.join({ code, name: "Sample Waiting" }));
    await expect(api.students.admit({ classId, personId: waiting.id })).rejects.toThrow("0 free");

    await api.classes.setArchived({ classId, archived: true });
    await api.licenses.takeBack({ ...center.ours, personId: (await center.members())[0].personId });
    await center.handOut(["Sample Next"]);
    await expect(api.classes.setArchived({ classId, archived: false })).rejects.toThrow("0 free");
  });

  it("keeps the account and its work when the license is taken back", async () => {
    const center = await sampleOrganization(school, { licenses: 1 });
    await center.openClass("A", ["Sample Leaver"]);
    const [{ personId, code }] = await center.members();
    const learner = await school.student(code);
    await learner.api.placement.start({ background: "never" });
    expect(await planOf(learner)).toBe("player");

    await center.owner.api.licenses.takeBack({ ...center.ours, personId });
    expect(await center.summary()).toBe("0 in use, 0 invited, 1 free");
    expect(await planOf(learner)).toBe("free");
    expect(await learner.api.students.home()).toMatchObject({ classes: [] });
    expect(await db.placement.count({ where: { personId } })).toBe(1);

    await center.owner.api.licenses.giveAgain({ ...center.ours, personId });
    expect(await center.summary()).toBe("1 in use, 0 invited, 0 free");
  });
});

describe("the join code", () => {
  it("gives one license, however it is typed, until it is replaced", async () => {
    const center = await sampleOrganization(school, { licenses: 3 });
    const { joinCode } = await center.overview();
    const code = ` ${joinCode.toLowerCase()} `;
    const { licensePage } = await school.visitor().api.classes.enterCode({ code });
    expect(licensePage).toBe(`/organizations/join/${joinCode.replace("-", "")}`);

    const learner = await claim(code, "Sample Joiner");
    await learner.enter(learner.api.licenses.claim({ code }));
    await center.owner.enter(center.owner.api.licenses.claim({ code }));
    expect(await center.summary()).toBe("1 in use, 0 invited, 2 free");

    await center.owner.api.licenses.takeBack({ ...center.ours, personId: learner.id });
    await expect(learner.api.licenses.claim({ code })).rejects.toThrow("took your seat back");
    await center.owner.api.organizations.replaceJoinCode(center.ours);
    await expect(claim(code, "Sample Late")).rejects.toThrow("We don't know that code");
  });

  it("never shows the organization the code of an account that it did not make", async () => {
    const center = await sampleOrganization(school, { licenses: 2 });
    const { joinCode: code } = await center.overview();
    const [outsider] = (await school.classroom(["Sample Outsider"])).students;
    await outsider.enter(outsider.api.licenses.claim({ code }));
    const made = await claim(code, "Sample Made");
    await center.owner.api.licenses.handOverAccount({ ...center.ours, personId: made.id });
    const classId = await center.openClass("A", ["Sample Outsider", "Sample Made"]);

    expect((await center.members()).map(({ code }) => code)).toEqual([null, null]);
    for (const { id: personId } of [outsider, made]) {
      const { licenses, students } = center.owner.api;
      await expect(licenses.reissueCode({ ...center.ours, personId })).rejects.toThrow("her own");
      await expect(students.reissueCode({ classId, personId })).rejects.toThrow("her own");
    }
  });

  it("frees the license of someone who joins the staff", async () => {
    const center = await sampleOrganization(school, { licenses: 1 });
    const learner = await school.teacher();
    await learner.enter(learner.api.licenses.claim({ code: (await center.overview()).joinCode }));
    await learner.api.organizations.accept({ token: await center.invite(learner, "teacher") });
    expect(await center.summary()).toBe("0 in use, 0 invited, 1 free");
    expect(await planOf(learner)).toBe("teacher");
  });
});
