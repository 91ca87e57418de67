"use client";

import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { ButtonLink } from "@/ui/kit/button";
import { Choices } from "@/ui/kit/forms/choices";
import { TextArea, TextField } from "@/ui/kit/forms/field";
import { Form } from "@/ui/kit/forms/form";
import { Notice } from "@/ui/kit/notice";
import { Page, Section } from "@/ui/kit/page";
import { Empty } from "@/ui/kit/states";
import { counted } from "@/ui/kit/text/wording";
import { useTRPCClient } from "@/ui/platform/api";
import { FormButton } from "@/ui/platform/form-dialog";
import { useFormAction } from "@/ui/platform/use-action";
import { OnTheMarket, type OwnListing } from "@/ui/teaching/market/own-listing";
import { PlanEditor } from "./plan-editor";
import type { ClassPlan, Plan, StoredPlan } from "./plan-types";

type PlanScreenProps = ClassPlan & { classId: string; listing: OwnListing | null };

export function PlanScreen(props: PlanScreenProps): ReactNode {
  return props.stored ? <SavedPlan {...props} stored={props.stored} /> : <NoPlanYet {...props} />;
}

function NoPlanYet({ classId, starts, canEdit }: PlanScreenProps): ReactNode {
  const api = useTRPCClient();
  const start = useFormAction((field) =>
    api.courses.startPlan.mutate({ classId, from: field("from") }),
  );
  return (
    <Page
      title="Course plan"
      lead="A plan gives each meeting its timed blocks, teaching notes, handout and homework."
    >
      {canEdit ? (
        <Form submitLabel="Use this plan" {...start}>
          <StartChoices starts={starts} />
        </Form>
      ) : (
        <Empty title="No plan">This class’s teacher hasn’t chosen one.</Empty>
      )}
      <ButtonLink href="/class-plan" variant="quiet" className="justify-self-start">
        Read our plans first
      </ButtonLink>
    </Page>
  );
}

function SavedPlan({
  classId,
  className,
  stored,
  activities,
  starts,
  nextTerm,
  canEdit,
  isTeacher,
  listing,
}: PlanScreenProps & { stored: StoredPlan }): ReactNode {
  const api = useTRPCClient();
  const router = useRouter();
  // The last save shows at once, ahead of the page's refresh.
  const [saved, setSaved] = useState(stored);
  const { plan, revision } = saved.revision > stored.revision ? saved : stored;

  async function save(changes: Partial<Plan>): Promise<void> {
    setSaved(
      await api.courses.savePlan.mutate({ classId, revision, plan: { ...plan, ...changes } }),
    );
  }

  return (
    <Page
      title={plan.title}
      lead={plan.about}
      actions={<ButtonLink href={`/classes/${classId}/meetings`}>Dates and attendance</ButtonLink>}
    >
      {listing && <OnTheMarket listing={listing} />}
      <PlanEditor
        classId={classId}
        activities={activities}
        canEdit={canEdit}
        meetings={plan.meetings}
        onChange={(meetings) => save({ meetings })}
      />
      {isTeacher && (
        <Section title="The whole plan">
          <div className="flex flex-wrap gap-3">
            <FormButton
              opener="Teach this class again"
              title="Teach this class again"
              submitLabel="Make the class"
              perform={async (field) => {
                const { id } = await api.courses.copyClass.mutate({ classId, name: field("name") });
                router.push(`/classes/${id}`);
              }}
            >
              <WhatComesAlong {...nextTerm} />
              <TextField label="The new class’s name" name="name" defaultValue={className} />
            </FormButton>
            {canEdit && (
              <>
                <FormButton
                  opener="Rename the plan"
                  title="Rename the plan"
                  submitLabel="Save"
                  perform={(field) => save({ title: field("title"), about: field("about") })}
                >
                  <TextField label="Title" name="title" defaultValue={plan.title} />
                  <TextArea
                    label="Description"
                    name="about"
                    rows={5}
                    required={false}
                    defaultValue={plan.about}
                  />
                </FormButton>
                <FormButton
                  opener="Start from another plan"
                  title="Start from another plan"
                  submitLabel="Replace my plan"
                  perform={(field) =>
                    api.courses.startPlan.mutate({ classId, from: field("from") })
                  }
                >
                  <p>
                    Any changes that you made to this plan will be lost. Your dates and attendance
                    stay.
                  </p>
                  <StartChoices starts={starts} />
                </FormButton>
              </>
            )}
          </div>
        </Section>
      )}
    </Page>
  );
}

function WhatComesAlong({ cardSlug, organization }: ClassPlan["nextTerm"]): ReactNode {
  return (
    <>
      <p>
        The new class gets this plan{cardSlug && " and card"}, and belongs to{" "}
        {organization?.name ?? "you"}. You add its students and dates.
      </p>
      {!cardSlug && (
        <Notice>
          This class’s card can’t come along, because it is a colleague’s or has been removed. The
          new class begins on our starter card, and you can choose another in its Settings.
        </Notice>
      )}
    </>
  );
}

function StartChoices({ starts }: Pick<ClassPlan, "starts">): ReactNode {
  const choices = starts.map(({ key, title, about, meetings }) => ({
    value: key,
    label: `${title}, ${counted(meetings, "meeting")}`,
    detail: about,
  }));
  return (
    <Choices
      legend="Choose one to copy. You can change any of it."
      name="from"
      choices={choices}
      defaultValue={starts[0]?.key}
    />
  );
}
