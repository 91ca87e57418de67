import { Plus } from "lucide-react";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ClassList } from "@/components/classes/class-list";
import { ButtonLink } from "@/components/ui/button";
import { ListLimit } from "@/components/ui/list-limit";
import { Page, Section, SideDoor } from "@/components/ui/page";
import { Empty } from "@/components/ui/states";
import { api, LONGEST_LIST, orRefusalPage } from "@/server/api/pages";

export const metadata: Metadata = { title: "Your classes" };

export default async function ClassesPage(): Promise<ReactNode> {
  const classes = await orRefusalPage(api.classes.list());
  const posts = await api.organizations.mine();
  const running = classes.filter(({ archived }) => !archived);
  const ended = classes.filter(({ archived }) => archived);
  const newClass = (
    <ButtonLink href="/classes/new">
      <Plus /> New class
    </ButtonLink>
  );
  return (
    <Page title="Your classes" actions={running.length > 0 && newClass}>
      {running.length > 0 ? (
        <ClassList classes={running} />
      ) : (
        <Empty title="Start a class">
          <p>It takes a minute: give it a name, choose a card, and paste in your students.</p>
          {newClass}
        </Empty>
      )}
      {ended.length > 0 && (
        <Section title="Ended">
          <ClassList classes={ended} />
        </Section>
      )}
      <ListLimit
        rows={classes}
        limit={LONGEST_LIST}
        kept="classes that are running or ended last"
      />
      {posts.length > 0 && (
        <Section title="Your organizations">
          <div className="flex flex-wrap gap-3">
            {posts.map(({ id, name, role }) => (
              <ButtonLink
                key={id}
                href={`/organizations/${role === "teacher" ? "mine" : id}`}
                variant="secondary"
              >
                {name}
              </ButtonLink>
            ))}
          </div>
        </Section>
      )}
      <SideDoor href="/classes/listing">Your directory listing</SideDoor>
    </Page>
  );
}
