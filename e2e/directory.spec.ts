import { nanoid } from "nanoid";
import { makeClass, signUpToTeach } from "./flows/teaching";
import { expect, expectAccessible, test } from "./support/test";

test("a visitor finds a listed class, and the request reaches its roster", async ({ newPage }) => {
  const [teacher, visitor] = [await newPage(), await newPage("phone")];
  const className = `Sample Mornings ${nanoid(6)}`;
  await signUpToTeach(teacher);
  await makeClass(teacher, className);
  const roster = teacher.url();

  await teacher.goto("/classes/listing");
  await expect(teacher.getByRole("button", { name: "Join the directory" })).toBeEnabled();
  await teacher.getByLabel("ZIP code").fill("60201");
  await teacher.getByRole("button", { name: "Join the directory" }).click();
  await teacher.getByRole("link", { name: `List ${className}` }).click();
  await teacher.getByLabel("Price in dollars").fill("120");
  await teacher.getByLabel("Can be taken online").check();
  await teacher.getByRole("button", { name: "List this class" }).click();
  await expect(teacher.getByRole("article", { name: className })).toBeVisible();

  const listed = visitor.getByRole("article", { name: className });
  await visitor.goto("/directory?zip=96813");
  await expect(visitor.getByText("Nobody is listed within 25 miles of Honolulu, HI")).toBeVisible();
  await expect(listed).toContainText("and online");
  await visitor.getByLabel("ZIP code").fill("60614");
  await visitor.getByRole("button", { name: "Find classes" }).click();
  await expect(visitor).toHaveURL("/directory?zip=60614&within=25");
  await expect(listed).toContainText("$120 for the course");
  await expectAccessible(visitor);

  const form = visitor.getByRole("dialog");
  await listed.getByRole("button", { name: "Ask for a place" }).click();
  await expect(form).toBeVisible();
  await form.getByLabel("Your name").fill("Sample Visitor");
  await form.getByLabel("Phone number", { exact: true }).fill("555-010-0199");
  await form.getByRole("button", { name: "Ask for a place" }).click();
  await expect(listed).toContainText("Your request is with the teacher.");

  await listed.getByRole("button", { name: "Ask for someone else" }).click();
  await form.getByLabel("That person’s name").fill("Sample Friend");
  await form.getByLabel("Phone number", { exact: true }).fill("555-010-0142");
  await form.getByRole("button", { name: "Ask for a place" }).click();
  await expect(listed).toContainText("signs Sample Friend in on any device");

  await teacher.goto(roster);
  await expect(teacher.getByText("555-010-0142")).toBeVisible();
  await expect(teacher.getByRole("region", { name: "Asking to join" })).toContainText(
    "555-010-0199",
  );
});
