import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { ListLimit } from "./list-limit";

const noticeFor = (rows) =>
  renderToStaticMarkup(<ListLimit rows={rows} limit={3} kept="newest invoices" />);

test("a full list says which rows it kept, and a shorter one says nothing", () => {
  expect(noticeFor([1, 2, 3])).toContain("only the 3 newest invoices");
  expect(noticeFor([1, 2])).toBe("");
});
