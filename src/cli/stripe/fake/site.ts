import { ApiError, invalid, type Account } from "./account";
import { checkoutPage, invoicePage, portalPage } from "./buyer-pages";
import { controlPage } from "./control-page";
import { html, wholePage } from "./html";
import type { Button, PageMaker } from "./page";

const PAGES = new Map<string, PageMaker>([
  ["", controlPage],
  ["checkout", checkoutPage],
  ["portal", portalPage],
  ["invoice", invoicePage],
]);

export type SiteReply = { status: number; body: string; location?: string };

/** Shows a page or, given the name of one of its buttons, presses it. */
export function answerSite(account: Account, path: string, pressed: string | null): SiteReply {
  const [, kind = "", id = ""] = path.split("/");
  const buttons: Button[] = [];
  let page = { title: "There is no such page", body: html`` };
  try {
    const make = PAGES.get(kind);
    if (!make) throw new ApiError(404, "Check the address.");
    const { title, body } = make(account, id, (button) => {
      buttons.push(button);
      return html`<button name="press" value="${button.name}">${button.label}</button>`;
    });
    page = { title, body: html`<form method="post">${body}</form>` };
    if (pressed === null) return { status: 200, body: wholePage(page.title, page.body) };

    const button = buttons.find(({ name }) => name === pressed);
    if (!button) throw invalid("That can no longer be done.");
    button.press();
    return { status: 303, body: "", location: button.leadsTo ?? path };
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    const status = error.status === 404 ? 404 : 200;
    return { status, body: wholePage(page.title, page.body, error.message) };
  }
}
