import { handleDataDownload } from "@/server/api/data-download";

export function POST(request: Request): Promise<Response> {
  return handleDataDownload(request);
}
