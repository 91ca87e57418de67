import { nanoid } from "nanoid";
import { TOTP } from "otpauth";
import { PURPOSES } from "@/server/people/accounts/proof-mail";
import { MINUTE } from "@/server/platform/clock";
import { linkIn } from "@/server/testing/mailbox";
import { PASSWORD } from "@/server/testing/school";

async function withMailedProof({ school }, purpose, more = {}) {
  const as = await school.teacher();
  await as.api.accounts.sendMail({ email: as.email, purpose });
  const mail = school.mailbox.unread.findLast(
    ({ to, subject }) => to === as.email && subject === PURPOSES[purpose].subject,
  );
  const token = new URL(linkIn(mail)).searchParams.get("token");
  return { as, input: { proof: { token }, ...more } };
}

/** An operator whose app is set up, and a way to read its next code. */
async function withApp(school, { isOn }) {
  const as = await school.operator();
  const { key } = await as.api.authenticator.begin({ password: PASSWORD });
  const app = new TOTP({ secret: key.replaceAll(" ", "") });
  function nextCode() {
    school.clock.advance(MINUTE / 2);
    return { code: app.generate({ timestamp: Number(school.clock.now()) }) };
  }
  if (isOn) await as.api.authenticator.turnOn(nextCode());
  return { as, input: nextCode() };
}

const withAppOn = ({ school }) => withApp(school, { isOn: true });

export const ACCOUNT_CALLS = {
  "accounts.me": ({ student }) => ({ as: student }),
  "accounts.startAsGuest": () => ({}),
  "accounts.signUp": () => ({
    input: { name: "Sample", email: `x${nanoid()}x@example.org`, password: PASSWORD },
  }),
  "accounts.signInWithPassword": ({ teacher: { email } }) => ({
    input: { email, password: PASSWORD },
  }),
  "accounts.sendMail": ({ teacher: { email } }) => ({ input: { email, purpose: "signIn" } }),
  "accounts.signInWithMail": (room) => withMailedProof(room, "signIn"),
  "accounts.confirmEmail": (room) => withMailedProof(room, "verify"),
  "accounts.resetPassword": (room) => withMailedProof(room, "reset", { password: PASSWORD }),
  "authenticator.begin": async ({ school }) => ({
    as: await school.operator(),
    input: { password: PASSWORD },
  }),
  "authenticator.turnOn": ({ school }) => withApp(school, { isOn: false }),
  "authenticator.turnOff": withAppOn,
  "authenticator.renewRecoveryCodes": withAppOn,
  "authenticator.unlockConsole": withAppOn,
  "authenticator.signIn": async (room) => {
    const { as, input } = await withAppOn(room);
    const { accounts } = room.school.visitor().api;
    const { ticket } = await accounts.signInWithPassword({ email: as.email, password: PASSWORD });
    return { input: { ...input, ticket } };
  },
};
