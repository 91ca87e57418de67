import { nanoid } from "nanoid";
import { draftOf } from "@/engine/card/editor/draft";
import { cardFrom } from "@/engine/testing/cards";

/** Our own lines, which also stand in for a published card's. */
export function sampleCardText(name = "Sample Card") {
  return `Name: ${name}

[Runs]
FFFF 111a 2222a 333b | X 25 | slide
111a 222b 333c 444a FF | X 25 | slide

[Like Numbers]
FFFFF 111a 111b 111c | X 25 | slide
1111a 1111b DDDa DDDb | X 30 | slide
`;
}

/** What an editor sends when it has been opened and given this card. */
export async function changeTo({ api }, slug, text) {
  const { revision } = await api.cardEditor.draft({ slug });
  return { slug, draft: draftOf(cardFrom(text)), editor: nanoid(), openedOn: revision, change: 1 };
}

export async function makeCard(owner, { copyOf = null, text = sampleCardText(nanoid()) } = {}) {
  const { slug } = await owner.api.cardEditor.begin({ copyOf });
  await owner.api.cardEditor.finishDraft(await changeTo(owner, slug, text));
  return slug;
}

export async function listCard(author, slug, title = "Sample Listing") {
  const listing = { kind: "card", sourceId: slug, title, description: "Sample description." };
  return (await author.api.market.publish(listing)).id;
}
