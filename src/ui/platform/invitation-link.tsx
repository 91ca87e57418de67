import type { ReactNode } from "react";
import { LinkToCopy } from "@/ui/kit/copy-button";
import { Notice } from "@/ui/kit/notice";
import { useSendsMail } from "./school-mail";

/** Shown after a colleague has been invited to a staff. */
export function InvitationLink({ link }: { link: string }): ReactNode {
  const sendsMail = useSendsMail();
  return (
    <>
      {sendsMail ? (
        <Notice tone="success">The invitation is on its way.</Notice>
      ) : (
        <Notice>This school sends no e-mail, so please pass this link on yourself.</Notice>
      )}
      <LinkToCopy
        label="Invitation link"
        hint={`${sendsMail ? "You can also pass this on yourself. " : ""}It works once, for whoever opens it.`}
        link={link}
      />
    </>
  );
}
