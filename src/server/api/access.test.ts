import { describe, expect, it } from "vitest";
import { openSchool } from "@/server/testing/school";
import { appRouter } from "./root";
import {
  ANY_PERSON,
  ANY_TEACHER,
  ANYONE,
  OPERATORS,
  THE_CLASS,
  THE_ACCOUNTS_OWNER,
  THE_STUDENT,
  THE_TEACHER,
} from "./testing/audiences";
import { BUYERS, SELLERS } from "./testing/billing";
import {
  APPROVING,
  ORDERING,
  THE_ADMINISTRATORS,
  THE_ORGANIZATIONS_STAFF,
  THE_OWNER,
} from "./testing/organizations";
import { THE_GRADUATE } from "./testing/roster";
import { wholeSchool } from "./testing/whole-school";

const school = await openSchool();
const { db } = school.platform;

const room = await wholeSchool(school);

async function outcomeOf(caller, path, makeInput) {
  const procedure = path.split(".").reduce((parent, name) => parent[name], caller.api);
  try {
    const answer = await procedure(makeInput(room));
    if (answer?.[Symbol.asyncIterator]) for await (const first of answer) return first && "allowed";
    return "allowed";
  } catch (error) {
    return ["UNAUTHORIZED", "FORBIDDEN", "NOT_FOUND"].includes(error.code) ? "refused" : error;
  }
}

/** But for rate limits, which count a refused call too. */
async function everythingStored() {
  const tables =
    await db.$queryRaw`SELECT tablename::text FROM pg_tables WHERE schemaname = 'public' AND tablename <> 'RateLimit'`;
  const digest = ({ tablename }) =>
    db.$queryRawUnsafe(
      `SELECT md5(string_agg(t::text, '' ORDER BY t::text)) AS "${tablename}" FROM "${tablename}" t`,
    );
  return Promise.all(tables.map(digest));
}

/** The rightful caller goes last, which proves that the others were refused for who they are. */
function itGuards(procedures, { refused, allowed }) {
  it.each(Object.entries(procedures))("%s", async (path, makeInput) => {
    const before = await everythingStored();
    for (const [who, caller] of Object.entries(refused)) {
      expect(await outcomeOf(caller, path, makeInput), who).toBe("refused");
    }
    expect(await everythingStored()).toEqual(before);
    expect(await outcomeOf(await allowed(), path, makeInput)).toBe("allowed");
  });
}

const { outsiders, teacher, student, spare } = room;

const lockedOperator = await school.teacher("Sample Operator With No Code");
await db.person.update({ where: { id: lockedOperator.id }, data: { isOperator: true } });

it("knows the audience of every procedure", () => {
  const guarded = [
    THE_ADMINISTRATORS,
    THE_ORGANIZATIONS_STAFF,
    THE_OWNER,
    ORDERING,
    APPROVING,
    BUYERS,
    SELLERS,
    THE_GRADUATE,
    THE_ACCOUNTS_OWNER,
    ANY_PERSON,
    ANY_TEACHER,
    OPERATORS,
    THE_STUDENT,
    THE_CLASS,
    THE_TEACHER,
  ].flatMap(Object.keys);
  expect([...ANYONE, ...guarded].sort()).toEqual(Object.keys(appRouter._def.procedures).sort());
});

describe("only for someone signed in", () => {
  itGuards(ANY_PERSON, { refused: { stranger: outsiders.stranger }, allowed: school.guest });
});

describe("only for someone with the account's password or authenticator", () => {
  it.each(Object.entries(THE_ACCOUNTS_OWNER))("%s", async (path, makeInput) => {
    expect(await outcomeOf(outsiders.stranger, path, makeInput)).toBe("refused");
    expect(await outcomeOf(teacher, path, makeInput)).toMatchObject({ code: "CONFLICT" });
  });
});

describe("only for a teacher", () => {
  const { stranger, guest } = outsiders;
  itGuards(ANY_TEACHER, { refused: { stranger, guest, student }, allowed: () => teacher });
});

describe("only for an operator", () => {
  itGuards(OPERATORS, {
    refused: { ...outsiders, teacher, student, lockedOperator },
    allowed: () => room.operator,
  });
});

// This school is self-hosted, so even the rightful caller is stopped, though for another reason.
describe.each([
  ["a buyer", BUYERS, { stranger: outsiders.stranger }, teacher],
  ["an operator", SELLERS, { ...outsiders, teacher, student, lockedOperator }, room.operator],
])("only for %s, where plans are sold", (_, procedures, refused, rightful) => {
  it.each(Object.entries(procedures))("%s", async (path, makeInput) => {
    for (const [who, caller] of Object.entries(refused)) {
      expect(await outcomeOf(caller, path, makeInput), who).toBe("refused");
    }
    expect((await outcomeOf(rightful, path, makeInput)).message).toMatch(/sells nothing/);
  });
});

describe("only for an organization", () => {
  const { owner, teacher: itsTeacher, member, rival, heir } = room.organization;
  const refused = { stranger: outsiders.stranger, member, rival, operator: room.operator };
  itGuards(THE_ADMINISTRATORS, { refused: { ...refused, itsTeacher }, allowed: () => owner });
  itGuards(THE_ORGANIZATIONS_STAFF, { refused, allowed: () => itsTeacher });
  itGuards(THE_OWNER, { refused: { ...refused, administrator: owner }, allowed: () => heir });
});

describe("only for that student", () => {
  itGuards(THE_STUDENT, {
    refused: { ...outsiders, teacher, classmate: spare },
    allowed: () => student,
  });
});

describe("only for a graduate whose account has been handed over", () => {
  itGuards(THE_GRADUATE, {
    refused: { ...outsiders, student },
    allowed: () => room.roster.graduate,
  });
});

describe("only for the class", () => {
  itGuards(THE_CLASS, { refused: outsiders, allowed: () => spare });
});

describe("only for the class's teacher", () => {
  itGuards(THE_TEACHER, { refused: { ...outsiders, student }, allowed: () => teacher });
});
