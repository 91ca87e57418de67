import { customAlphabet } from "nanoid";

/** Without 0, O, 1, I and L, which are mistaken for each other. */
export const CODE_ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";
export const CLASS_CODE_LENGTH = 6;
export const PERSONAL_CODE_LENGTH = 8;
export const ORGANIZATION_CODE_LENGTH = 10;
const TABLE_CODE_LENGTH = 6;

export const newClassCode: () => string = customAlphabet(CODE_ALPHABET, CLASS_CODE_LENGTH);
export const newTableCode: () => string = customAlphabet(CODE_ALPHABET, TABLE_CODE_LENGTH);
export const newPersonalCode: () => string = customAlphabet(CODE_ALPHABET, PERSONAL_CODE_LENGTH);
export const newOrganizationCode: () => string = customAlphabet(
  CODE_ALPHABET,
  ORGANIZATION_CODE_LENGTH,
);
export const newMailedCode: () => string = customAlphabet("0123456789", 6);

/** Letter case, spaces and dashes mean nothing in a code. */
export function parseCode(typed: string): string {
  return typed
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** In two halves, to be read aloud and copied by eye. */
export function makeCode(code: string, separator = "-"): string {
  const half = code.length / 2;
  return code.slice(0, half) + separator + code.slice(half);
}
