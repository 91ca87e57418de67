import { once } from "node:events";
import pino from "pino";
import { SMTPServer } from "smtp-server";
import { afterEach, beforeEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { handover } from "../launcher";
import { readSettings } from "../settings";
import { createMailer, transportUrl } from "./mail";

const MAIL = { to: "a@example.org", subject: "Sign in", text: "A sample secret" };

function send(environment) {
  const settings = readSettings({
    APP_URL: "http://localhost:3000",
    AUTH_SECRET: "a secret that only these tests ever use",
    CONTENT_DIR: "content",
    DATABASE_URL: "postgresql://localhost/unused",
    ...environment,
  });
  return createMailer(settings, pino({ level: "silent" })).send(MAIL);
}

describe("encryption", () => {
  /** Sends to a server on loopback, with the options that the mailer would choose for `host`. */
  async function sendAsIfTo(host, query, disabledCommands) {
    const heard = [];
    const server = new SMTPServer({
      disabledCommands,
      allowInsecureAuth: true,
      disableReverseLookup: true,
      closeTimeout: 100,
      onAuth({ password }, { secure }, done) {
        heard.push({ password, secure });
        done(null, { user: "me" });
      },
      onData: (stream, _, done) => stream.resume().on("end", done),
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => server.close());
    const url = new URL(transportUrl(`smtp://me:hunter2@${host}:587${query}`));
    url.host = `127.0.0.1:${server.server.address().port}`;
    return { heard, failure: await send({ SMTP_URL: url.href }).catch((error) => error) };
  }

  it.each([
    ["mail.example.org", ""],
    ["192.0.2.1", ""],
    ["127.0.0.1.example.org", ""],
    ["mail.example.org", "?ignoreTLS=true"],
    ["mail.example.org", "?opportunisticTLS=true&requireTLS=false"],
  ])("is required of %s%s, and its lack is named", async (host, query) => {
    const { heard, failure } = await sendAsIfTo(host, query, ["STARTTLS"]);
    expect(heard).toEqual([]);
    expect(failure.message).toContain("offers no encryption");
    expect(failure.cause.message).toContain("SMTP_URL does not offer STARTTLS");
  });

  it("is used where it is offered", async () => {
    // The test's server signs its own certificate.
    expect(await sendAsIfTo("mail.example.org", "?tls.rejectUnauthorized=false", [])).toEqual({
      heard: [{ password: "hunter2", secure: true }],
      failure: undefined,
    });
  });

  it.each(["localhost", "127.0.0.1", "[::1]"])("is not required of %s", async (host) => {
    expect((await sendAsIfTo(host, "", ["STARTTLS"])).failure).toBeUndefined();
  });
});

describe("with no mail server", () => {
  const forgetProxy = () => void delete handover.hasSeenProxy;
  beforeEach(forgetProxy);
  afterEach(forgetProxy);

  async function printedWith(environment) {
    const write = vi.spyOn(process.stdout, "write").mockReturnValue(true);
    await send(environment);
    const printed = write.mock.calls.join();
    write.mockRestore();
    return printed;
  }

  it.each([{}, { HOST: "127.0.0.1" }, { HOST: "::1", APP_URL: "http://[::1]:3000" }])(
    "a school with %j prints its mail",
    async (environment) => expect(await printedWith(environment)).toContain(MAIL.text),
  );

  it.each([
    { HOST: "0.0.0.0" },
    { HOST: "::" },
    { HOST: "192.168.1.20" },
    { APP_URL: "https://school.example.org" },
    { TRUSTED_PROXIES: "1" },
  ])("a school with %j prints none", async (environment) => {
    expect(await printedWith(environment)).toBe("");
  });

  it("a school prints none once a proxy has shown itself", async () => {
    handover.hasSeenProxy = true;
    expect(await printedWith({})).toBe("");
  });
});
