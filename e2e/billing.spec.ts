import { randomInt } from "node:crypto";
import { makeAccount, newAddress } from "./flows/accounts";
import { becomeOperator } from "./flows/authenticator";
import { button, press } from "./support/controls";
import { expect, expectAccessible, test } from "./support/test";

test.use({ demoBilling: true });

test("a teacher's code buys a plan, which is upgraded and canceled", async ({
  school,
  newPage,
}) => {
  const number = randomInt(1000, 10_000);
  const code = `SAMPLE${number}`;
  const [teacher, buyer] = [await newPage("ipad"), await newPage("phone")];
  const buyersAddress = newAddress();
  // Its day is never the one that a letter gives when it doesn't know the reader's zone.
  const devTools = await buyer.context().newCDPSession(buyer);
  await devTools.send("Emulation.setTimezoneOverride", { timezoneId: "Pacific/Kiritimati" });

  await test.step("the teacher applies, is approved and chooses a code", async () => {
    const email = `anaddresswithnowheretobreak${newAddress().replaceAll("-", "")}`;
    await teacher.goto("/affiliates");
    await teacher.getByRole("link", { name: "Apply, or open your ledger" }).click();
    await makeAccount(teacher, "Sample Affiliate", email);
    await teacher.getByLabel("Whom do you teach or reach?").fill("A sample class.");
    await teacher.getByLabel("Where to send your earnings").fill(email);
    await press(teacher, "Agree to the terms and apply");
    await expect(teacher.getByRole("heading", { name: "Thank you for applying" })).toBeVisible();

    // The teacher is the operator too, which spares the test a third browser.
    await becomeOperator(school, teacher, email);
    await teacher.goto("/operator/affiliates", { waitUntil: "networkidle" });
    await press(teacher, "Approve Sample Affiliate");
    await expect(teacher.getByText("Nobody is waiting.")).toBeVisible();
    const table = teacher.getByRole("group", { name: "All affiliates" });
    expect(await table.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);

    await teacher.goto("/affiliates/ledger");
    await teacher.getByLabel("Your code").fill(code);
    await press(teacher, "Use this code");
    await expect(teacher.getByText(`${school.url}/with/${code}`)).toBeVisible();
  });

  await test.step("a visitor buys Player with it", async () => {
    await buyer.goto("/pricing");
    await expectAccessible(buyer);
    await buyer.getByRole("link", { name: "Choose Player" }).click();
    await makeAccount(buyer, "Sample Buyer", buyersAddress);
    await buyer.getByLabel("Code, if you have one").fill(`sample ${number}`);
    await press(buyer, "Continue to payment");

    await expect(buyer.getByText("This is not Stripe.")).toBeVisible();
    await expect(buyer.getByRole("row", { name: "Total due" })).toContainText("$44.10");
    await press(buyer, "Pay with a pretend card");
    await expect(buyer.getByText("You have the Player plan")).toBeVisible();
    await buyer.waitForLoadState("networkidle");
    await expectAccessible(buyer);
  });

  await test.step("the ledger shows the affiliate's share, and not the buyer", async () => {
    await teacher.reload();
    const line = teacher.getByRole("row", { name: "First payment: Player, through your code" });
    await expect(line).toContainText("$11.03");
    await expect(teacher.getByRole("main")).not.toContainText("Sample Buyer");
    await expectAccessible(teacher);
  });

  await test.step("the buyer upgrades after a preview, then cancels in two taps", async () => {
    await press(buyer, "See the cost of Teacher, yearly");
    await press(buyer, "Pay $126.90 and change");
    await expect(buyer.getByText("You have the Teacher plan")).toBeVisible();

    await press(buyer, "Cancel my plan");
    await press(buyer, "Yes, cancel it");
    await expect(buyer.getByText("You have canceled.")).toBeVisible();
    await expect(button(buyer, "Keep my plan")).toBeVisible();
  });

  await test.step("the letter that confirms it gives the day on the buyer's screen", async () => {
    const day = await buyer.getByText("You have canceled.").locator("time").innerText();
    let letter = await school.nextMail(buyersAddress);
    while (!letter.subject.includes("canceled")) letter = await school.nextMail(buyersAddress);
    expect(letter.text).toContain(`until ${day}.`);
  });
});
