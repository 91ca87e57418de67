import { isIP } from "node:net";
import { resolve } from "node:path";
import { z } from "zod";
import { StartError } from "@/cli/start-error";
import {
  givenValues,
  serverAddress,
  wholeNumber,
  type Environment,
} from "@/server/platform/setting-values";
import { httpAddress, isReachedAsLocalhost } from "./addresses";

export interface LaunchSettings {
  port: number;
  host: string;
  appUrl: string;
  dataDir: string;
  databaseUrl: string | undefined;
  authSecret: string | undefined;
  trustedProxies: number;
  /** How long a stopping instance goes on serving, so that its proxy can see it is not ready. */
  drainSeconds: number;
}

function isSiteAddress(text: string): boolean {
  const url = URL.parse(text);
  return url !== null && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`;
}

const environmentSchema = z.object({
  PORT: wholeNumber(1, 65535).default(3000),
  HOST: z
    .string()
    .refine(
      (host) => isIP(host) !== 0 || z.hostname().safeParse(host).success,
      "must be a name or an IP address with no port, such as localhost or 0.0.0.0.",
    )
    .default("localhost"),
  APP_URL: z
    .string()
    .refine(isSiteAddress, "must be a web address with no path, such as http://192.168.1.20:3000.")
    .transform((text) => new URL(text).origin)
    .optional(),
  DATA_DIR: z.string().default("data"),
  DATABASE_URL: serverAddress(
    /^postgres(ql)?:$/,
    "postgresql://user:password@host:5432/database",
  ).optional(),
  AUTH_SECRET: z.string().min(32, "must be at least 32 characters long.").optional(),
  TRUSTED_PROXIES: wholeNumber(0, 10).default(0),
  DRAIN_SECONDS: wholeNumber(0, 300).optional(),
});

/** The settings that the launcher itself needs. A blank variable counts as unset. */
export function readLaunchSettings(env: Environment): LaunchSettings {
  const { data, error } = environmentSchema.safeParse(givenValues(env));
  if (error) {
    const problems = error.issues.map(({ path, message }) => `${path.join()} ${message}`);
    throw new StartError(problems.join("\n"));
  }

  const hostInAddress = isReachedAsLocalhost(data.HOST) ? "localhost" : data.HOST;
  return {
    port: data.PORT,
    host: data.HOST,
    appUrl: data.APP_URL ?? httpAddress(hostInAddress, data.PORT),
    dataDir: resolve(data.DATA_DIR),
    databaseUrl: data.DATABASE_URL,
    authSecret: data.AUTH_SECRET,
    trustedProxies: data.TRUSTED_PROXIES,
    drainSeconds: data.DRAIN_SECONDS ?? (data.TRUSTED_PROXIES > 0 ? 1 : 0),
  };
}
