"use client";

import { useMutation } from "@tanstack/react-query";
import { FileUp, UserPlus } from "lucide-react";
import { useState, type ReactNode } from "react";
import { Button } from "@/ui/kit/button";
import { Dialog } from "@/ui/kit/dialog";
import { TextArea } from "@/ui/kit/forms/field";
import { FileButton } from "@/ui/kit/forms/file-button";
import { Form } from "@/ui/kit/forms/form";
import { useTRPC } from "@/ui/platform/api";
import { problemOf } from "@/ui/platform/problems";
import { CheckRoster } from "./check-roster";

/** The server's own limit. Much more would be turned away unread, with no word on why. */
const MOST_BYTES = 2_000_000;

export function AddStudents({ classId }: { classId: string }): ReactNode {
  const [open, setOpen] = useState(false);
  const [text, setText] = useState("");
  const [refusal, setRefusal] = useState<string | null>(null);
  const read = useMutation(useTRPC().students.preview.mutationOptions());

  async function check(list: File | string): Promise<void> {
    read.reset();
    if (new Blob([list]).size > MOST_BYTES) {
      setRefusal("That is more than 2 MB, which is too much for one class.");
      return;
    }
    setRefusal(null);
    if (typeof list === "string") return read.mutate({ classId, text: list });
    const base64 = await base64Of(list);
    if (base64 === null) setRefusal("This device couldn't open that file. Please choose it again.");
    else read.mutate({ classId, file: { name: list.name, base64 } });
  }

  function close(): void {
    setOpen(false);
    setRefusal(null);
    read.reset();
  }

  return (
    <>
      <Button onClick={() => setOpen(true)}>
        <UserPlus /> Add students
      </Button>
      {open && (
        <Dialog title="Add students" onClose={close} wide={read.isSuccess}>
          {read.isSuccess ? (
            <CheckRoster
              roster={read.variables}
              asRead={read.data}
              onBack={read.reset}
              onAdded={() => {
                close();
                setText("");
              }}
            />
          ) : (
            <>
              <Form
                submitLabel="Check the list"
                onSubmit={() => void check(text)}
                busy={read.isPending}
                problem={refusal ?? problemOf(read.error)}
              >
                <TextArea
                  label="Names"
                  hint="Type or paste them, one to a line. Rows from a spreadsheet work too. Nobody needs an e-mail address."
                  rows={6}
                  value={text}
                  onChange={(event) => setText(event.target.value)}
                />
              </Form>
              <FileButton accept=".xlsx,.csv,.tsv,.txt" disabled={read.isPending} onFile={check}>
                <FileUp /> Or choose a file (.xlsx or .csv)
              </FileButton>
            </>
          )}
        </Dialog>
      )}
    </>
  );
}

function base64Of(file: File): Promise<string | null> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => resolve(null);
    reader.readAsDataURL(file);
  });
}
