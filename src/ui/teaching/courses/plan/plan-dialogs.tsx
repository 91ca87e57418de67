import { useState, type ReactNode } from "react";
import { TextArea, TextField } from "@/ui/kit/forms/field";
import { TilePicker } from "@/ui/mahjong/tile-picker";
import { FormDialog } from "@/ui/platform/form-dialog";
import type { Activity } from "../activity";
import { ActivityPicker } from "./activity-picker";
import {
  assignmentsAmong,
  lookUp,
  materialsAmong,
  nameOf,
  type Assignment,
  type StoredBlock,
  type Material,
  type StoredMeeting,
} from "./plan-types";

type EditorProps<Part> = {
  title: string;
  part: Part;
  activities: readonly Activity[];
  onSave: (part: Part) => Promise<void>;
  onClose: () => void;
};

export const NEW_BLOCK: StoredBlock = {
  title: "",
  minutes: 10,
  notes: "",
  points: [],
  tiles: [],
  materials: [],
};

export function BlockDialog({
  part: block,
  activities,
  onSave,
  ...dialog
}: EditorProps<StoredBlock>): ReactNode {
  const offered = materialsAmong(activities);
  const [materials, setMaterials] = useState(() => lookUp(offered, block.materials));
  const [tiles, setTiles] = useState(block.tiles);
  return (
    <FormDialog
      {...dialog}
      submitLabel="Save"
      perform={(field) =>
        onSave({
          title: field("title"),
          minutes: Number(field("minutes")),
          notes: field("notes"),
          points: field("points")
            .split("\n")
            .filter((point) => point.trim()),
          tiles,
          materials: materials.map(nameOf<Material>),
        })
      }
    >
      <TitleAndMinutes {...block} />
      <TextArea
        label="Your notes"
        hint="Students never see these."
        name="notes"
        rows={6}
        required={false}
        defaultValue={block.notes}
      />
      <TextArea
        label="What to tell them"
        hint="One point on each line. These go on the projector and the handout."
        name="points"
        rows={4}
        required={false}
        defaultValue={block.points.join("\n")}
      />
      <ActivityPicker
        label="Attach a lesson, a drill or a set hand"
        offered={offered}
        chosen={materials}
        onChange={setMaterials}
      />
      <details>
        <summary className="py-3 text-link">Show tiles with the points ({tiles.length})</summary>
        <TilePicker label="Tiles to show" tiles={tiles} onChange={setTiles} />
      </details>
    </FormDialog>
  );
}

export function MeetingDialog({
  part: meeting,
  activities,
  onSave,
  ...dialog
}: EditorProps<StoredMeeting>): ReactNode {
  const offered = assignmentsAmong(activities);
  const [homework, setHomework] = useState(() => lookUp(offered, meeting.homework));
  return (
    <FormDialog
      {...dialog}
      submitLabel="Save"
      perform={(field) =>
        onSave({
          title: field("title"),
          minutes: Number(field("minutes")),
          goal: field("goal"),
          prepare: field("prepare"),
          blocks: meeting.blocks,
          homework: homework.map(nameOf<Assignment>),
          atHome: field("atHome"),
        })
      }
    >
      <TitleAndMinutes {...meeting} />
      <TextArea
        label="The goal"
        name="goal"
        rows={2}
        required={false}
        defaultValue={meeting.goal}
      />
      <TextArea
        label="What to get ready"
        name="prepare"
        rows={3}
        required={false}
        defaultValue={meeting.prepare}
      />
      <ActivityPicker
        label="Add homework, due at the next meeting"
        offered={offered}
        chosen={homework}
        onChange={setHomework}
      />
      <TextArea
        label="Practice that needs no device"
        name="atHome"
        rows={3}
        required={false}
        defaultValue={meeting.atHome}
      />
    </FormDialog>
  );
}

function TitleAndMinutes({ title, minutes }: { title: string; minutes: number }): ReactNode {
  return (
    <div className="grid grid-cols-[minmax(0,1fr)_6rem] gap-3">
      <TextField label="Title" name="title" defaultValue={title} />
      <TextField label="Minutes" name="minutes" type="number" min={1} defaultValue={minutes} />
    </div>
  );
}
