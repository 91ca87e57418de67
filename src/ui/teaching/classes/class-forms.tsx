"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import type { Outputs } from "@/server/api/root";
import { Choices } from "@/ui/kit/forms/choices";
import { TextField } from "@/ui/kit/forms/field";
import { Form } from "@/ui/kit/forms/form";
import { useTRPCClient } from "@/ui/platform/api";
import { useFormAction } from "@/ui/platform/use-action";

type Cards = Outputs["cards"]["list"];

type NewClassProps = {
  cards: Cards;
  organizations: Outputs["organizations"]["mine"];
  /** The organization whose dashboard led here. */
  usualOwner: string | undefined;
};

const HER_OWN = { value: "", label: "Me", detail: "It uses your own plan, and no seats." };

export function NewClassForm({ cards, organizations, usualOwner }: NewClassProps): ReactNode {
  const api = useTRPCClient();
  const router = useRouter();
  const create = useFormAction(
    (field) =>
      api.classes.create.mutate({
        name: field("name"),
        cardSlug: field("card"),
        organizationId: field("owner") || undefined,
      }),
    ({ id }) => router.push(`/classes/${id}`),
  );
  const owners = organizations.map(({ id, name }) => ({
    value: id,
    label: name,
    detail: "Each student uses one of its seats, and attendance goes into its reports.",
  }));
  return (
    <Form submitLabel="Make the class" {...create}>
      <ClassFields cards={cards} name="" cardSlug={cards[0]?.slug} />
      {owners.length > 0 && (
        <Choices
          legend="The class will always belong to"
          name="owner"
          choices={[...owners, HER_OWN]}
          defaultValue={usualOwner ?? owners[0]?.value}
        />
      )}
    </Form>
  );
}

export function ClassFields({
  cards,
  name,
  cardSlug,
}: {
  cards: Cards;
  name: string;
  cardSlug: string | undefined;
}): ReactNode {
  const choices = cards.map((card) => ({
    value: card.slug,
    label: `${card.name}, ${card.lines} lines`,
    detail: card.about,
  }));
  return (
    <>
      <TextField
        label="Class name"
        hint="Such as Tuesday Beginners."
        name="name"
        defaultValue={name}
      />
      <Choices
        legend="The card they will play"
        name="card"
        choices={choices}
        defaultValue={cardSlug}
      />
    </>
  );
}
