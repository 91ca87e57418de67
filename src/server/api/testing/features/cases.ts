/*
 * What `npm run bench:features` asks of the server. A case has a `name`, and a `prepare` that is
 * given a room and makes the request: `{ as, input }` for a procedure, `{ as, address }` for a route.
 */

import { appRouter } from "../../root";
import {
  ANY_PERSON,
  ANY_TEACHER,
  OPERATORS,
  THE_CLASS,
  THE_STUDENT,
  THE_TEACHER,
} from "../audiences";
import { THE_ADMINISTRATORS, THE_ORGANIZATIONS_STAFF } from "../organizations";
import { THE_GRADUATE } from "../roster";
import { ACCOUNT_CALLS } from "./account-calls";
import { FURTHER_CALLS, OPEN_CALLS } from "./open-calls";
import { IMPORTED_GAME_CASES, routeCases, SHOP_ROUTES } from "./routes";
import { SHOP_CALLS } from "./shop-calls";

export function typeOf(path) {
  return appRouter._def.procedures[path]._def.type;
}

function calledBy(callerOf, inputs) {
  return Object.entries(inputs).map(([path, makeInput]) => [
    path,
    async (room) => ({ as: await callerOf(room, path), input: makeInput(room) }),
  ]);
}

/** The student has things to read. A change is left to a guest, since one of them deletes the account. */
function anyPerson({ student, school }, path) {
  return typeOf(path) === "query" ? student : school.guest();
}

/** In the order of access.test.ts, which puts last what takes something away. */
const LISTED_CALLS = Object.fromEntries([
  ...calledBy(anyPerson, ANY_PERSON),
  ...calledBy(({ teacher }) => teacher, ANY_TEACHER),
  ...calledBy(({ operator }) => operator, OPERATORS),
  ...calledBy(({ organization }) => organization.owner, THE_ADMINISTRATORS),
  ...calledBy(({ organization }) => organization.teacher, THE_ORGANIZATIONS_STAFF),
  ...calledBy(({ student }) => student, THE_STUDENT),
  ...calledBy(({ roster }) => roster.graduate, THE_GRADUATE),
  ...calledBy(({ spare }) => spare, THE_CLASS),
  ...calledBy(({ teacher }) => teacher, THE_TEACHER),
]);

/** Words after the procedure's path tell its cases apart. */
function procedureCases(calls) {
  return Object.entries(calls).map(([name, prepare]) => ({
    name,
    procedure: name.split(" ")[0],
    prepare,
  }));
}

const isInShop = ({ name }) => name in SHOP_ROUTES;

export const SCHOOL_CASES = [
  ...routeCases().filter((each) => !isInShop(each)),
  ...IMPORTED_GAME_CASES,
  ...procedureCases({ ...OPEN_CALLS, ...ACCOUNT_CALLS, ...FURTHER_CALLS, ...LISTED_CALLS }),
];

/** These need a school that sells plans. */
export const SHOP_CASES = [...routeCases().filter(isInShop), ...procedureCases(SHOP_CALLS)];
