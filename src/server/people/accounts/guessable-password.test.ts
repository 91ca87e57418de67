import { expect, it } from "vitest";
import { isGuessable } from "./guessable-password";

it.each([
  "Password1234",
  "1234567890",
  "0987654321",
  "qwertyuiop",
  "abc123abc123",
  "1q2w3e4r5t",
  "aaaaaaaaaaaa",
  "1212121212",
  "MahJongg2026!",
  "fourteen fourteen",
  "basketball1",
  "margaret1953",
])("%s is guessable", async (password) => expect(await isGuessable(password)).toBe(true));

it.each(["a newer password", "blue kettle on tuesday", "8305172946", "麻将是我最喜欢的游戏"])(
  "%s is not",
  async (password) => expect(await isGuessable(password)).toBe(false),
);
