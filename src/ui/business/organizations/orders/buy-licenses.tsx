"use client";

import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import type * as z from "zod";
import type { Outputs } from "@/server/api/root";
import { buyByCardInput } from "@/server/business/organizations/orders/inputs";
import { ConfirmDialog } from "@/ui/kit/dialog";
import { Choices } from "@/ui/kit/forms/choices";
import { TextField } from "@/ui/kit/forms/field";
import { LocalDate } from "@/ui/kit/text/local-date";
import { dollars } from "@/ui/kit/text/money";
import { counted } from "@/ui/kit/text/wording";
import { loadFreshPage } from "@/ui/people/accounts/session";
import { useTRPCClient } from "@/ui/platform/api";
import { Form } from "@/ui/platform/forms/form";
import { useAction } from "@/ui/platform/use-action";

type LicenseOffer = Outputs["orders"]["offer"];
type Term = NonNullable<Outputs["orders"]["overview"]["term"]>;
type Price = Outputs["orders"]["priceMore"] & { licenses: number };

const WAYS = [
  {
    value: "quote",
    label: "By purchase order and check",
    detail: "Start with a quote to print. It binds you to nothing.",
  },
  { value: "card", label: "By card", detail: "The seats are ready at once." },
] as const;

const cardForm = buyByCardInput.omit({ organizationId: true });
const quoteForm = cardForm.partial({ email: true });
const moreForm = cardForm.pick({ licenses: true });

export function BuyLicenses({
  organizationId,
  offer,
  email,
}: {
  organizationId: string;
  offer: LicenseOffer;
  email: string;
}): ReactNode {
  const api = useTRPCClient();
  const router = useRouter();
  const [typed, setTyped] = useState("");
  const [way, setWay] = useState<"quote" | "card">("quote");
  const licenses = Number(typed);
  const tier = Number.isInteger(licenses) && offer.tiers.findLast(({ from }) => licenses >= from);

  async function buy({ email: receiptsTo, ...values }: z.output<typeof quoteForm>): Promise<void> {
    const order = { organizationId, ...values };
    if (receiptsTo) {
      const { url } = await api.orders.buyByCard.mutate({ ...order, email: receiptsTo });
      return loadFreshPage(url);
    }
    const { id } = await api.orders.requestQuote.mutate(order);
    router.push(`/organizations/${organizationId}/orders/${id}`);
  }

  return (
    <Form
      submitLabel={way === "quote" ? "Get a quote" : "Go to checkout"}
      schema={way === "quote" ? quoteForm : cardForm}
      perform={buy}
    >
      {(fields) => (
        <>
          <TextField
            label="How many seats"
            hint="One for each member or student. Staff need none."
            field={fields.licenses}
            type="number"
            min={1}
            max={offer.mostLicenses}
            value={typed}
            onChange={(event) => setTyped(event.target.value)}
          />
          <p role="status" className="text-lg font-bold empty:hidden">
            {tier &&
              `${counted(licenses, "seat")} at ${dollars(tier.cents)}: ${dollars(licenses * tier.cents)} a year`}
          </p>
          <Choices legend="How you will pay" choices={WAYS} defaultValue={way} onChange={setWay} />
          {way === "card" && (
            <TextField
              label="Send receipts to"
              field={fields.email}
              type="email"
              defaultValue={email}
            />
          )}
        </>
      )}
    </Form>
  );
}

/** More licenses are paid for in the same way as the first ones. */
export function AddLicenses({
  organizationId,
  term,
}: {
  organizationId: string;
  term: Term;
}): ReactNode {
  const api = useTRPCClient();
  const router = useRouter();
  const [price, setPrice] = useState<Price>();

  async function ask(more: z.output<typeof moreForm>): Promise<void> {
    const order = { organizationId, licenses: term.licenses + more.licenses };
    if (!term.byInvoice) {
      return setPrice({ ...order, ...(await api.orders.priceMore.mutate(order)) });
    }
    const { id } = await api.orders.requestQuote.mutate(order);
    router.push(`/organizations/${organizationId}/orders/${id}`);
  }

  return (
    <>
      <Form
        key={term.licenses}
        submitLabel={term.byInvoice ? "Get a quote" : "See the price"}
        schema={moreForm}
        perform={ask}
      >
        {(fields) => (
          <TextField
            label="How many more seats"
            hint="You pay only for what is left of your year, so that all your seats end together."
            field={fields.licenses}
            type="number"
            min={1}
          />
        )}
      </Form>
      {price && (
        <ConfirmPrice
          organizationId={organizationId}
          price={price}
          onClose={() => setPrice(undefined)}
        />
      )}
    </>
  );
}

function ConfirmPrice({
  organizationId,
  price: { licenses, dueCents, creditCents, parts, renewalCents, endsAt, pricedAt },
  onClose,
}: {
  organizationId: string;
  price: Price;
  onClose: () => void;
}): ReactNode {
  const api = useTRPCClient();
  const { run, ...state } = useAction(
    () => api.orders.addByCard.mutate({ organizationId, licenses, pricedAt }),
    onClose,
  );
  return (
    <ConfirmDialog
      title={`Go up to ${licenses} seats?`}
      confirmLabel={dueCents > 0 ? `Pay ${dollars(dueCents)}` : "Add the seats"}
      onConfirm={() => run()}
      onClose={onClose}
      {...state}
    >
      Your card is charged {dollars(dueCents)} now, for the time until <LocalDate iso={endsAt} />.
      {parts.balanceCents < 0 && ` That is after your credit of ${dollars(-parts.balanceCents)}.`}
      {creditCents > 0 &&
        ` The lower price for each seat leaves you ${dollars(creditCents)} in credit.`}{" "}
      After that, all {licenses} cost {dollars(renewalCents)} a year.
    </ConfirmDialog>
  );
}
