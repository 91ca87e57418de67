"use client";

import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { rewindInput } from "@/server/teaching/live-room/inputs";
import { Dialog } from "@/ui/kit/dialog";
import { Choices } from "@/ui/kit/forms/choices";
import { ProblemNotice } from "@/ui/kit/notice";
import { Loading } from "@/ui/kit/states";
import { useTRPC, useTRPCClient } from "@/ui/platform/api";
import { problemOf } from "@/ui/platform/problems";
import { CommandForm } from "./command-form";

type RewindDialogProps = {
  classId: string;
  tableId: string;
  name: string;
  shareSafe: boolean;
  onClose: () => void;
};

const rewindForm = rewindInput.pick({ moveCount: true });

export function RewindDialog({ name, shareSafe, onClose, ...table }: RewindDialogProps): ReactNode {
  const api = useTRPCClient();
  // Read once each time that it opens, so that the list does not shift during a tap.
  const { data, error, isPending } = useQuery(
    useTRPC().room.rewindPoints.queryOptions(
      { ...table, shareSafe },
      { gcTime: 0, staleTime: Infinity },
    ),
  );

  return (
    <Dialog title={`Rewind ${name}`} onClose={onClose}>
      {isPending && <Loading />}
      <ProblemNotice problem={problemOf(error)} />
      {data && (
        <CommandForm
          submitLabel="Rewind to here"
          schema={rewindForm}
          perform={(values) => api.room.rewind.mutate({ ...table, gameId: data.gameId, ...values })}
          onDone={onClose}
        >
          {(fields) => (
            <>
              <p>
                Play after the point that you choose is taken back, with any result. The game counts
                once, as it is played this time.
              </p>
              <Choices
                legend="Go back to just before"
                field={fields.moveCount}
                defaultValue={String(data.points[0]?.moveCount)}
                choices={data.points.map(({ moveCount, label, choice }) => ({
                  value: String(moveCount),
                  label,
                  detail: choice,
                }))}
              />
            </>
          )}
        </CommandForm>
      )}
    </Dialog>
  );
}
