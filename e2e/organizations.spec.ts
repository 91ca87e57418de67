import { readFile } from "node:fs/promises";
import { nanoid } from "nanoid";
import { makeAccount, newAddress } from "./flows/accounts";
import { becomeOperator } from "./flows/authenticator";
import { mutate, query } from "./support/api";
import { button, expectErrorBy, press } from "./support/controls";
import { expect, expectAccessible, test } from "./support/test";

test.use({ demoBilling: true });

function openTab(page, name) {
  const tabs = page.getByRole("navigation", { name: "Organization" });
  return tabs.getByRole("link", { name, exact: true }).click();
}

async function signUp(page, name) {
  const email = newAddress();
  await page.goto("/organizations/new");
  await expect(button(page, "Create my account")).toBeEnabled();
  await makeAccount(page, name, email);
  await expect(button(page, "Set it up")).toBeEnabled();
  return email;
}

async function orderFortyLicenses(director) {
  await director.getByLabel("How many seats").fill("40");
  await expect(director.getByText("40 seats at $30: $1,200 a year")).toBeVisible();
  await press(director, "Get a quote");
  await expect(director.getByRole("row", { name: "Total, in US dollars $1,200" })).toBeVisible();
  await expectAccessible(director);

  await press(director, "Place this order");
  await director.getByLabel("Purchase-order number").fill("PO-114");
  await director.getByLabel("Billing contact").fill("Sample Bookkeeper");
  await director.getByLabel("Send the invoice to").fill("payable@example.org");
  await director.getByLabel("Billing address").fill("1 Sample Street");
  await press(director, "Send the order");
  await expectErrorBy(director.getByLabel("Billing address"), "with its ZIP code");
  await director.getByLabel("Billing address").fill("1 Sample Street\nAlbany, NY 12207");
  await director.getByLabel("Tax-exemption number").fill("EX-123456");
  await press(director, "Send the order");
  await expect(button(director, "Withdraw the order")).toBeVisible();
}

async function approveAndRecordCheck(operator, name) {
  await operator.goto("/operator");
  const rowIn = (section) =>
    operator.getByRole("region", { name: section }).getByRole("listitem").filter({ hasText: name });
  await press(rowIn("Waiting for approval"), "Approve");
  await expect(operator.getByRole("dialog")).toBeVisible();
  await press(operator, "Approve and send the invoice");
  await press(rowIn("Waiting for a check"), "Record a check");
  await operator.getByLabel("Check number").fill("1042");
  await press(operator, "Mark the invoice paid");
  await expect(rowIn("Waiting for a check")).toHaveCount(0);
  await expectAccessible(operator);
}

async function holdOneMeeting(director, organizationId) {
  const details = { organizationId, name: "Sample Tuesdays", cardSlug: "starter" };
  const { id: classId } = await mutate(director, "classes.create", details);
  await mutate(director, "students.add", { classId, text: "Sample Ames\nSample Bell" });
  const today = new Date().toISOString().slice(0, 10);
  await mutate(director, "meetings.addDates", {
    classId,
    dates: [today],
    time: "00:00",
    timeZone: "UTC",
    minutes: 120,
    venue: "onSite",
    place: "",
  });
  const { meetings } = await query(director, "meetings.overview", { classId });
  const { students } = await query(director, "classes.overview", { classId });
  for (const [index, presence] of ["inRoom", "online"].entries()) {
    const personIds = [students[index].id];
    await mutate(director, "meetings.mark", {
      classId,
      meetingId: meetings[0].id,
      personIds,
      presence,
    });
  }
}

test("an organization goes from a quote to a paid invoice to a report", async ({
  newPage,
  school,
}) => {
  const name = `Sample Center ${nanoid(6)}`;
  const [director, operator] = [await newPage("ipad"), await newPage()];
  await signUp(director, "Sample Director");
  await director.getByLabel("Organization’s name").fill(name);
  await director.getByLabel("Its fiscal year begins in").selectOption("July");
  await press(director, "Set it up");
  await orderFortyLicenses(director);
  const organizationId = new URL(director.url()).pathname.split("/")[2];

  await becomeOperator(school, operator, await signUp(operator, "Sample Operator"));
  await approveAndRecordCheck(operator, name);

  await director.goto(`/organizations/${organizationId}/orders`);
  await expect(director.getByRole("region", { name: "Invoices" })).toContainText(
    /\$1,200Paid .*, by check 1042 · Purchase order PO-114/,
  );
  await expect(button(director, "Get a quote")).toBeEnabled();
  // With the forty already bought this is too many, which only the server knows.
  await director.getByLabel("How many more seats").fill("4999");
  await press(director, "Get a quote");
  await expectErrorBy(director.getByLabel("How many more seats"), "from 1 to 5000");
  await openTab(director, "Seats");
  await press(director, "Hand out seats");
  await director
    .getByLabel("Names", { exact: true })
    .fill("Member id\tName\nM-1\tSample Ames\nM-2\tSample Bell\nM-3\tSample Cole");
  await press(director, "Check the list");
  await press(director, "Hand out 3 seats");
  await expect(director.getByText("0 in use, 3 invited, 37 free")).toBeVisible();
  await expectAccessible(director);

  await holdOneMeeting(director, organizationId);
  await openTab(director, "Reports");
  await expect(director.getByRole("row", { name: "Sample Tuesdays 2 1 2 1 0 1" })).toBeVisible();
  await expectAccessible(director);
  const download = director.waitForEvent("download");
  await press(director, "People CSV");
  const people = await readFile(await (await download).path(), "utf8");
  expect(people).toContain("M-2,Sample Bell,1,0,0,1,");
});

test("a director earns a credit, numbers the renewal, and closes the organization", async ({
  newPage,
  school,
}) => {
  const [director, operator] = [await newPage("ipad"), await newPage()];
  await signUp(director, "Sample Director");
  await becomeOperator(school, operator, await signUp(operator, "Sample Operator"));
  const details = { name: "Sample Library", fiscalYearStart: 1 };
  const { id: organizationId } = await mutate(director, "organizations.create", details);
  const orders = `/organizations/${organizationId}/orders`;
  const quote = async (licenses) =>
    (await mutate(director, "orders.requestQuote", { organizationId, licenses })).id;
  const first = await quote(90);
  await mutate(director, "orders.submit", {
    organizationId,
    orderId: first,
    purchaseOrder: "PO-114",
    taxExemption: "EX-123456",
    billingName: "Sample Bookkeeper",
    billingEmail: "payable@example.org",
    billingAddress: "1 Sample Street, Albany, NY 12207",
  });
  await mutate(operator, "operator.approveOrder", { orderId: first });

  const [overtaken, second] = [await quote(95), await quote(100)];
  await director.goto(`${orders}/${second}`);
  await expect(
    director.getByRole("row", { name: /Kept for you as a credit.*\$300/ }),
  ).toBeVisible();
  await press(director, "Place this order");
  await expect(director.getByLabel("Tax-exemption number")).toHaveValue("EX-123456");
  await director.getByLabel("Purchase-order number").fill("PO-115");
  await press(director, "Send the order");
  await expect(button(director, "Withdraw the order")).toBeVisible();
  await mutate(operator, "operator.approveOrder", { orderId: second });
  await director.goto(`${orders}/${overtaken}`);
  await expect(button(director, "Place this order")).toHaveCount(0);
  await director.getByRole("link", { name: "Get a new quote" }).click();

  await press(director, "Give a number");
  await director.getByLabel("Purchase-order number").fill("PO-200");
  await press(director, "Save");
  await expect(director.getByText("will show purchase order PO-200")).toBeVisible();

  await director.goto("/account");
  await director.getByRole("link", { name: "Settings of Sample Library" }).click();
  await director.getByRole("link", { name: "Close the organization" }).click();
  await expect(director.getByText("for $2,700, is still owed")).toBeVisible();
  await expectAccessible(director);
  await director.getByLabel("Type CLOSE to confirm").fill("close");
  await press(director, "Close it for good");
  await expect(director.getByText("The organization is closed.")).toBeVisible();
  await director.goto("/account");
  await expect(button(director, "Delete my account")).toBeVisible();
});
