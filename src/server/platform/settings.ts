import { z } from "zod";
import { servesOtherDevices } from "./reach";
import { givenValues, serverAddress, wholeNumber, type Environment } from "./setting-values";

const LOG_LEVELS = ["debug", "info", "warn", "error", "silent"] as const;

export const demoBillingUrl = z
  .string()
  .regex(/^http:\/\/127\.0\.0\.1:\d+$/, "must be on this computer, at 127.0.0.1");

const environmentSchema = z.object({
  APP_URL: z.url({
    protocol: /^https?$/,
    error: "must be a web address, such as https://school.example.org",
  }),
  HOST: z.string().default("localhost"),
  TRUSTED_PROXIES: wholeNumber(0, 10).default(0),
  AUTH_SECRET: z.string().min(32, "must be at least 32 characters long"),
  CONTENT_DIR: z.string(),
  DATA_DIR: z.string().default("data"),
  DIST_DIR: z.string().default("dist"),
  DATABASE_URL: z.string(),
  DATABASE_EMBEDDED: z.stringbool().default(false),
  DATABASE_POOL_SIZE: wholeNumber(1, 1000).default(10),
  SMTP_URL: serverAddress(/^smtps?:$/, "smtps://user:password@mail.example.org").optional(),
  MAIL_FROM: z.email("must be an e-mail address").optional(),
  OPERATOR_NAME: z.string().default("Fourteen"),
  OPERATOR_EMAIL: z.email("must be an e-mail address").optional(),
  STRIPE_SECRET_KEY: z
    .string()
    .regex(/^[sr]k_(test|live)_\w+$/, "must be a secret key, which begins sk_test_ or sk_live_")
    .optional(),
  STRIPE_WEBHOOK_SECRET: z.string().startsWith("whsec_", "must begin whsec_").optional(),
  STRIPE_TAX: z.stringbool("must be true or false").default(false),
  DEMO_BILLING_URL: demoBillingUrl.optional(),
  STATISTICS_GAMES: wholeNumber(1, 1_000_000).default(20_000),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(", ")}`))
    .default("info"),
  METRICS_TOKEN: z
    .string()
    .regex(/^[!-~]{16,}$/, "must be at least 16 letters, digits or signs, with no spaces")
    .optional(),
});

export type BillingSettings = {
  secretKey: string;
  webhookSecret: string;
  collectsTax: boolean;
  /** Set when the SDK talks to the pretend Stripe. */
  demoUrl: string | null;
};

/** The pretend Stripe's keys, which open nothing else. */
export const DEMO_KEYS = { secretKey: "sk_test_pretend", webhookSecret: "whsec_pretend" };

export const DEMO_WITH_KEYS =
  "Demo billing can't be used together with Stripe's keys. Unset STRIPE_SECRET_KEY and STRIPE_WEBHOOK_SECRET, or leave out --demo-billing.";

export type Settings = {
  appUrl: string;
  servesOtherDevices: boolean;
  authSecret: string;
  contentDir: string;
  dataDir: string;
  /** Where the bundled worker is. */
  distDir: string;
  database: { url: string; embedded: boolean; poolSize: number };
  mail: { smtpUrl: string | undefined; from: string };
  /** Null in a self-hosted school, where nothing is sold and everything is open. */
  billing: BillingSettings | null;
  operatorName: string;
  operatorEmail: string | undefined;
  /** How many games the bots play for a card's statistics. */
  statisticsGames: number;
  logLevel: (typeof LOG_LEVELS)[number];
  /** Unset, there are no metrics. */
  metricsToken: string | undefined;
};

export function readSettings(environment: Environment): Settings {
  const parsed = environmentSchema.safeParse(givenValues(environment));
  if (!parsed.success) {
    const problems = parsed.error.issues.map(({ path, message }) => `${path.join()}: ${message}`);
    throw new Error(problems.join("\n"));
  }
  const values = parsed.data;
  const address = new URL(values.APP_URL);
  if (values.METRICS_TOKEN === values.AUTH_SECRET) {
    throw new Error("METRICS_TOKEN: must differ from AUTH_SECRET, which can forge a sign-in");
  }
  return {
    appUrl: address.origin,
    servesOtherDevices: servesOtherDevices({
      host: values.HOST,
      appUrl: values.APP_URL,
      trustedProxies: values.TRUSTED_PROXIES,
    }),
    authSecret: values.AUTH_SECRET,
    contentDir: values.CONTENT_DIR,
    dataDir: values.DATA_DIR,
    distDir: values.DIST_DIR,
    database: {
      url: values.DATABASE_URL,
      embedded: values.DATABASE_EMBEDDED,
      poolSize: values.DATABASE_POOL_SIZE,
    },
    mail: { smtpUrl: values.SMTP_URL, from: values.MAIL_FROM ?? `no-reply@${address.hostname}` },
    billing: billingFrom(values),
    operatorName: values.OPERATOR_NAME,
    operatorEmail: values.OPERATOR_EMAIL,
    statisticsGames: values.STATISTICS_GAMES,
    logLevel: values.LOG_LEVEL,
    metricsToken: values.METRICS_TOKEN,
  };
}

function billingFrom(values: z.infer<typeof environmentSchema>): BillingSettings | null {
  const { STRIPE_SECRET_KEY: secretKey, STRIPE_WEBHOOK_SECRET: webhookSecret } = values;
  const { STRIPE_TAX: collectsTax, DEMO_BILLING_URL: demoUrl } = values;
  if (!secretKey && !webhookSecret) return demoUrl ? { ...DEMO_KEYS, collectsTax, demoUrl } : null;
  if (demoUrl) throw new Error(DEMO_WITH_KEYS);
  if (!secretKey || !webhookSecret) {
    throw new Error("STRIPE_SECRET_KEY and STRIPE_WEBHOOK_SECRET: set both, or neither");
  }
  if (secretKey.includes("k_live_") && new URL(values.APP_URL).protocol !== "https:") {
    throw new Error("APP_URL: must begin https:// when STRIPE_SECRET_KEY is a live key");
  }
  return { secretKey, webhookSecret, collectsTax, demoUrl: null };
}
