import { linkIn } from "@/server/testing/mailbox";
import { newAddress, PASSWORD, signIn } from "./flows/accounts";
import { makeClass, signUpToTeach } from "./flows/teaching";
import { press } from "./support/controls";
import { expect, expectAccessible, test } from "./support/test";

test.use({ withoutMail: true });

test("with no mail, screens say so, and the operator's link gets a teacher back in", async ({
  school,
  newPage,
}) => {
  const email = newAddress();
  const laptop = await newPage();
  await signUpToTeach(laptop, email);
  await makeClass(laptop, "Sample Class");
  await laptop.goto(`${laptop.url()}/settings`);
  await press(laptop, "Invite someone");
  await laptop.getByRole("dialog").getByLabel("E-mail address").fill(newAddress());
  await press(laptop, "Make the invitation");
  await expect(laptop.getByText("please pass this link on yourself")).toBeVisible();

  for (const path of ["/sign-in/link", "/reset-password", "/confirm-email", "/classes/listing"]) {
    await laptop.goto(path);
    await expect(laptop.getByText("This school sends no e-mail")).toBeVisible();
  }

  const phone = await newPage("phone");
  await phone.goto(linkIn({ text: await school.run("link", email) }));
  await press(phone, "Sign in");
  await expect(phone.getByText("signs out your other devices")).toBeVisible();
  await expectAccessible(phone);
  await phone.getByLabel("Password", { exact: true }).fill(PASSWORD);
  await press(phone, "Save it and sign in");
  await expect(phone.getByRole("heading", { name: "Your classes" })).toBeVisible();

  await laptop.goto("/classes");
  await signIn(laptop, email);
  await expect(laptop.getByRole("heading", { name: "Your classes" })).toBeVisible();
  expect(school.log()).toContain("this school sends no mail");
  expect(school.log()).not.toContain("token=");
});
