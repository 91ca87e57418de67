// `npm run db:sample-backup` adds a backup of a sample school, named for the newest migration.
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, it } from "vitest";
import { openShop } from "@/server/business/billing/testing/buyers";
import { backup } from "../backup";
import { contentsOf, MIGRATIONS, newHome, SAMPLES } from "./contents";
import { fillSchool } from "./sample-school";

const shop = await openShop();

it("backs up a school that has rows in every table", async () => {
  await fillSchool(shop);

  const { authSecret, database } = shop.school.platform.settings;
  const home = await newHome({ DATABASE_URL: database.url });
  await writeFile(join(home.dataDir, "auth-secret"), authSecret);
  const file = join(SAMPLES, `${MIGRATIONS.at(-1).name}.backup`);
  console.log(await backup(file, home));

  const empty = (await contentsOf(file)).tables.filter(({ rows }) => rows.length === 0);
  expect(empty.map(({ name }) => name)).toEqual([]);
});
