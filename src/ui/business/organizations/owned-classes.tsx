"use client";

import type { ReactNode } from "react";
import type { Outputs } from "@/server/api/root";
import { assignTeacherInput } from "@/server/business/organizations/inputs";
import { ButtonLink } from "@/ui/kit/button";
import { Choices } from "@/ui/kit/forms/choices";
import { Row, Rows } from "@/ui/kit/rows";
import { Empty } from "@/ui/kit/states";
import { counted, listed } from "@/ui/kit/text/wording";
import { useTRPCClient } from "@/ui/platform/api";
import { FormButton } from "@/ui/platform/forms/form-dialog";

type OwnedClassesProps = {
  organizationId: string;
  classes: Outputs["organizations"]["classes"];
  staff: Outputs["organizations"]["staff"]["staff"];
};

const teacherForm = assignTeacherInput.pick({ personId: true });

export function OwnedClasses({ organizationId, classes, staff }: OwnedClassesProps): ReactNode {
  const api = useTRPCClient();
  if (classes.length === 0) {
    return (
      <Empty title="No classes yet">
        Anyone on your staff can make one. Each of its students uses a seat, and its attendance goes
        into your reports.
      </Empty>
    );
  }
  const choices = staff.map(({ personId, name }) => ({ value: personId, label: name }));
  return (
    <Rows>
      {classes.map(({ id: classId, name, archived, students, teachers, isYours }) => (
        <Row
          key={classId}
          title={archived ? `${name} (ended)` : name}
          detail={`${counted(students, "student")} · Taught by ${listed(teachers)}`}
        >
          <FormButton
            opener="Add a teacher"
            title={`Add a teacher to ${name}`}
            submitLabel="Add the teacher"
            schema={teacherForm}
            perform={(values) =>
              api.organizations.assignTeacher.mutate({ organizationId, classId, ...values })
            }
          >
            {(fields) => (
              <Choices
                legend="Who will teach it"
                field={fields.personId}
                choices={choices}
                defaultValue={choices[0]?.value}
              />
            )}
          </FormButton>
          {isYours && (
            <ButtonLink href={`/classes/${classId}`} variant="secondary">
              Open
            </ButtonLink>
          )}
        </Row>
      ))}
    </Rows>
  );
}
