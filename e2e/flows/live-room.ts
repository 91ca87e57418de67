import { expect } from "../support/test";

export function roomTable(teacher, name) {
  return teacher.getByRole("region", { name, exact: true });
}

/** From any page of the class. */
export async function openRoom(teacher) {
  await teacher.getByRole("link", { name: "Live room", exact: true }).click();
  await expect(teacher.getByRole("heading", { name: "Live room", exact: true })).toBeVisible();
}

/** The class's first deal, with a shuffled hand unless a set hand's title is given. */
export async function seatAndDeal(teacher, { tables, hand = null }) {
  if (hand) await teacher.getByRole("radio", { name: hand }).check();
  await teacher.getByRole("button", { name: "Seat the class and deal" }).click();
  await expect(teacher.getByRole("region", { name: /^Table \d+$/ })).toHaveCount(tables);
}

/** A signed-in student sits down with the one button on the home page. */
export async function goToOwnTable(student) {
  await student.goto("/home");
  await student.getByRole("link", { name: /^Continue/ }).click();
  await expect(student.getByRole("toolbar", { name: "Your tiles" })).toBeVisible();
}

export async function openDebrief(teacher) {
  await teacher.getByRole("link", { name: "Debrief", exact: true }).click();
  await expect(teacher.getByRole("heading", { name: "Debrief", exact: true })).toBeVisible();
}
