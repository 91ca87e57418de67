import { unescape } from "node:querystring";
import type { Settings } from "../settings";

export const HIDDEN = "[hidden]";

export type Scrubber = (text: string) => string;

/** Hiding every "a" would leave nothing to read. */
const SHORTEST_SECRET = 4;

const SECRET_SHAPES = [
  // A query's arguments, which Prisma prints between the line that names it and the reason.
  /(?<=Invalid `.{1,200}` invocation(?::| in)\n)[^]*(?=\n.)/g,
  // The password in an address.
  /(?<=:\/\/[^\s:/]{0,100}:)\S+(?=@)/g,
  // Stripe's keys, whole or as Stripe half hides them.
  /\b(?:[sr]k_(?:test|live)|whsec)_[\w*]+/g,
  // A session cookie.
  /\beyJ[\w-]+(?:\.[\w-]*){2,4}/g,
  // A wall's seed, a ticket or a mailed link's token.
  /\b[0-9a-f]{64}\b/g,
  // A secret in a query string, and a mailed code.
  /(?<=[?&#](?:code|key|password|secret|token)=)[^\s&]+/g,
  /(?<![\w:.-])\d{6}(?![\w:-])/g,
  // The value that PostgreSQL or JSON.parse quotes when it can't read it.
  /(?<=invalid input [\w ]{1,60}(?:"\w{1,60}")?: ").*(?=")/g,
  /(?<=^Unexpected token .{1,10}").*(?="(?:\.\.\.)? is not valid JSON)/gs,
];

/** Hides this installation's own secrets, and whatever has the shape of one. */
export function createScrubber(settings: Settings): Scrubber {
  const secrets = secretsOf(settings);
  return (text) => {
    const withoutOurs = secrets.reduce((rest, secret) => rest.replaceAll(secret, HIDDEN), text);
    return SECRET_SHAPES.reduce((rest, shape) => rest.replace(shape, HIDDEN), withoutOurs);
  };
}

function secretsOf({ authSecret, metricsToken, database, mail }: Settings): string[] {
  return [authSecret, metricsToken ?? "", ...passwordIn(database.url), ...passwordIn(mail.smtpUrl)]
    .filter((secret) => secret.length >= SHORTEST_SECRET)
    .sort((a, b) => b.length - a.length);
}

/** As it was typed, as it is meant, and as a mail server is sent it and may quote it back. */
function passwordIn(address = ""): string[] {
  const url = URL.parse(address);
  if (!url?.password) return [];
  const password = unescape(url.password);
  const sent = [password, `\0${unescape(url.username)}\0${password}`];
  return [url.password, password, ...sent.map((text) => Buffer.from(text).toString("base64"))];
}
