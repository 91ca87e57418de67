"use client";

import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Dialog } from "@/ui/kit/dialog";
import { Choices } from "@/ui/kit/forms/choices";
import { Form } from "@/ui/kit/forms/form";
import { ProblemNotice } from "@/ui/kit/notice";
import { Loading } from "@/ui/kit/states";
import { useTRPC, useTRPCClient } from "@/ui/platform/api";
import { problemOf } from "@/ui/platform/problems";
import { useCommand } from "./use-room";

type RewindDialogProps = {
  classId: string;
  tableId: string;
  name: string;
  shareSafe: boolean;
  onClose: () => void;
};

export function RewindDialog({ name, shareSafe, onClose, ...table }: RewindDialogProps): ReactNode {
  const api = useTRPCClient();
  const { send, busy, problem } = useCommand();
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
        <Form
          submitLabel="Rewind to here"
          onSubmit={(field) =>
            send(
              api.room.rewind.mutate({
                ...table,
                gameId: data.gameId,
                moveCount: Number(field("point")),
              }),
              onClose,
            )
          }
          busy={busy}
          problem={problem}
        >
          <p>
            Play after the point that you choose is taken back, with any result. The game counts
            once, as it is played this time.
          </p>
          <Choices
            legend="Go back to just before"
            name="point"
            defaultValue={String(data.points[0]?.moveCount)}
            choices={data.points.map(({ moveCount, label, choice }) => ({
              value: String(moveCount),
              label,
              detail: choice,
            }))}
          />
        </Form>
      )}
    </Dialog>
  );
}
