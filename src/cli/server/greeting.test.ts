import { expect, test } from "vitest";
import { greeting } from "./greeting";
import { readLaunchSettings } from "./launch-settings";

const greet = (env) => greeting(readLaunchSettings(env), env.SMTP_URL ?? "");

test("with no mail server it says where mail goes, or how to do without", () => {
  expect(greet({})).toContain("each mail is printed here");
  expect(greet({ HOST: "0.0.0.0" })).toContain("fourteen link");
  expect(greet({ HOST: "0.0.0.0", SMTP_URL: "smtps://mail.example.org" })).not.toContain("SMTP");
});

test("on loopback it offers no address to other devices", () => {
  expect(greet({})).toContain("Fourteen is ready at http://localhost:3000");
  expect(greet({})).not.toContain("iPads");
});

test("on a network it gives the address, and asks for APP_URL while links lead to localhost", () => {
  const host = { HOST: "192.168.1.20" };
  expect(greet(host)).toContain("can reach it at http://192.168.1.20:3000");
  expect(greet(host)).not.toContain("Set APP_URL");
  expect(greet({ ...host, APP_URL: "http://localhost:3000" })).toContain("Set APP_URL");
});

test("on PostgreSQL it says that instances must share a secret, until one is set", () => {
  const database = { DATABASE_URL: "postgresql://localhost/fourteen" };
  expect(greet(database)).toContain("AUTH_SECRET");
  expect(greet({ ...database, AUTH_SECRET: "x".repeat(32) })).not.toContain("AUTH_SECRET");
});

test("behind https it asks for TRUSTED_PROXIES, until that is set", () => {
  const site = { APP_URL: "https://school.example.org" };
  expect(greet(site)).toContain("Set TRUSTED_PROXIES");
  expect(greet({ ...site, TRUSTED_PROXIES: "1" })).not.toContain("TRUSTED_PROXIES");
});
