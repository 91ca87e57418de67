import { expect, test } from "vitest";
import { query } from "@/server/testing/database";
import { databaseBefore } from "./testing/database-before";

test("an upgrade owes no letter for an old ending, or for a cancellation from before it", async () => {
  const { url, upgrade } = await databaseBefore("billing_letters");
  await query(
    url,
    `INSERT INTO "Payer" (id, "customerId") VALUES ('payer', 'cus_sample');
     INSERT INTO "Subscription" (id, "payerId", "itemId", plan, interval, quantity, status,
       "byInvoice", renews, "startedAt", "periodStart", "periodEnd", "accessUntil")
     SELECT name, 'payer', name, 'player', 'year', 1, status, false, renews, now(), now(), now(),
       now() + days * interval '1 day'
     FROM (VALUES ('ended', 'canceled', false, NULL), ('ending', 'active', false, 20),
       ('just lapsed', 'past_due', true, -2), ('long lapsed', 'past_due', true, -90),
       ('running', 'active', true, 200)) sample (name, status, renews, days)`,
  );
  await upgrade();

  const rows = await query(
    url,
    `SELECT id, "endNoticeOwed", "cancelNoticeSent" FROM "Subscription" ORDER BY id`,
  );
  expect(rows.map(Object.values)).toEqual([
    ["ended", false, true],
    ["ending", true, true],
    ["just lapsed", true, false],
    ["long lapsed", false, false],
    ["running", true, false],
  ]);
});
