import { readFile } from "node:fs/promises";
import { newAddress, PASSWORD, signIn } from "./flows/accounts";
import { signUpToTeach } from "./flows/teaching";
import { press } from "./support/controls";
import { expect, expectAccessible, test } from "./support/test";

test("a member downloads their data, then deletes the account from every device", async ({
  newPage,
}) => {
  const email = newAddress();
  const ipad = await newPage("ipad");
  await signUpToTeach(ipad, email);
  const phone = await newPage("phone");
  await phone.goto("/sign-in");
  await signIn(phone, email);
  await expect(phone.getByRole("heading", { name: "Your classes" })).toBeVisible();
  await ipad.getByRole("link", { name: "Account", exact: true }).click();

  await test.step("the file has the member's address, and nothing to sign in with", async () => {
    const saving = ipad.waitForEvent("download");
    await press(ipad, "Download my data");
    const text = await readFile(await (await saving).path(), "utf8");
    expect(JSON.parse(text)).toMatchObject({ email: { address: email } });
    expect(text).not.toContain(PASSWORD);
    expect(text).not.toContain("$argon2");
  });

  await test.step("only the word deletes it", async () => {
    await press(ipad, "Delete my account");
    const word = ipad.getByLabel("Type DELETE to confirm");
    await word.fill("no");
    await press(ipad, "Delete it for good");
    await expect(ipad.getByRole("dialog").getByRole("alert")).toContainText("DELETE");
    await expectAccessible(ipad);
    await word.fill("DELETE");
    await press(ipad, "Delete it for good");
    await expect(ipad.getByRole("heading", { name: "Your account is deleted" })).toBeVisible();
  });

  await phone.reload();
  await expect(phone.getByRole("heading", { name: "Sign in" })).toBeVisible();
  await signIn(phone, email);
  await expect(phone.getByText("don't go together")).toBeVisible();
});
