import { encode } from "next-auth/jwt";
import { handleDataDownload } from "@/server/api/data-download";

const COOKIE = "authjs.session-token";

/** Asks as this browser's "Download my data" would. */
export async function askForData({ platform }, { sessionId }, otherHeaders = {}) {
  const secret = platform.settings.authSecret;
  const cookie = `${COOKIE}=${await encode({ token: { sub: sessionId }, secret, salt: COOKIE })}`;
  const headers = { cookie, "content-type": "application/json", ...otherHeaders };
  const request = new Request("http://localhost:3000/api/my-data", { method: "POST", headers });
  return handleDataDownload(request, platform);
}

export async function downloadData(school, browser) {
  const response = await askForData(school, browser);
  const [, name] = response.headers.get("content-disposition").split('"');
  return { name, text: await response.text() };
}
