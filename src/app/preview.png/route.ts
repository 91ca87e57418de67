import { LRUCache } from "lru-cache";
import type { NextRequest } from "next/server";
import { tiles } from "@/engine/tiles/notation";
import { pngOf } from "@/server/api/pictures";
import { PICTURE_SIZE, sharePicture } from "@/ui/site/share-picture";
import { findablePages } from "../findable-pages";

export const dynamic = "force-dynamic";

const SHOWN = tiles("F 1B 5C 9D RD E J");

const pictures = new LRUCache<string, ArrayBuffer>({
  max: 200,
  async fetchMethod(title) {
    const caption = "Fourteen, the American Mah Jongg school";
    const picture = await sharePicture({ title, tiles: SHOWN, caption });
    return pngOf(picture, PICTURE_SIZE);
  },
});

/**
 * The title is looked up and not read from the address, so nobody can choose the picture's words.
 */
export async function GET({ nextUrl }: NextRequest): Promise<Response> {
  const asked = nextUrl.searchParams.get("page");
  const page = (await findablePages()).find(({ path }) => path === asked);
  return new Response(await pictures.forceFetch(page?.title ?? "Learn American Mah Jongg"), {
    headers: { "content-type": "image/png", "cache-control": "public, max-age=86400" },
  });
}
