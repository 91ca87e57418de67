import { occasionOf } from "@/engine/record/replay/decisions";
import { sortTiles } from "@/engine/tiles/sort";
import { api, orRefusalPage } from "@/server/api/pages";
import { pngOf } from "@/server/api/pictures";
import { PICTURE_SIZE, sharePicture } from "@/ui/site/share-picture";

type Context = { params: Promise<{ momentId: string }> };

export async function GET(_: Request, { params }: Context): Promise<Response> {
  const { view } = await orRefusalPage(api.moments.forPicture(await params));
  const picture = await sharePicture({
    title: "What would you do?",
    tiles: sortTiles(view.rack),
    caption: `${occasionOf(view)} · Fourteen`,
  });
  return new Response(await pngOf(picture, PICTURE_SIZE), {
    headers: { "content-type": "image/png", "cache-control": "public, max-age=3600" },
  });
}
