import clsx from "clsx";
import type { ReactNode } from "react";
import { Page } from "@/ui/kit/page";

type LobbyProps = {
  title: string;
  back: { href: string; label: string };
  /** The variant, the card and the table rules, in a line. */
  game: string;
  isSeated: boolean;
  isHost: boolean;
  /** The invitation and the host's settings. */
  aside: ReactNode;
  children: ReactNode;
};

export function Lobby(props: LobbyProps): ReactNode {
  const { title, back, game, isSeated, isHost, aside, children } = props;
  return (
    <Page title={title} back={back} lead={leadFor(isSeated, isHost)}>
      <div
        className={clsx("grid grid-cols-1 items-start gap-6", aside && "lg:grid-cols-[1fr_20rem]")}
      >
        <div className="grid grid-cols-1 justify-items-center gap-5 rounded-3xl border-8 border-wood felt p-3 sm:p-8">
          <p className="text-center font-bold text-brass">{game}</p>
          {children}
        </div>
        {aside && <div className="grid grid-cols-1 gap-5 paper-card p-5">{aside}</div>}
      </div>
    </Page>
  );
}

function leadFor(isSeated: boolean, isHost: boolean): string {
  if (isSeated)
    return "You have a seat. Start the game when everyone is here, and bots will fill the rest.";
  if (isHost) return "Players take their own seats. You can play too, or start the game and watch.";
  return "Choose any free seat, or stay as you are to watch. The dice will decide who is East.";
}
