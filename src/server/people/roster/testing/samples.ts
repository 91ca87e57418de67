import { readdirSync } from "node:fs";
import { strToU8, zipSync } from "fflate";

const FOLDER = new URL("./", import.meta.url);

export const SAMPLE_FILES = readdirSync(FOLDER)
  .filter((name) => /\.(csv|txt)$/.test(name))
  .map((name) => ({ name, url: new URL(name, FOLDER) }));

export const SAMPLE_PEOPLE = [
  { name: "José O'Neil", email: "jose@example.org", phone: "555-0101" },
  { name: "Barbara Stein", email: "steins@example.org", phone: "555-0102" },
  { name: "Martin Stein", email: "steins@example.org", phone: null },
  { name: "Barbara Sato", email: null, phone: "555-0104" },
  { name: "Mei-Ling Chén", email: null, phone: null },
  { name: "Ruth van der Berg", email: "ruth@example.org", phone: "555-0106" },
];

function cellXml(value, address) {
  if (value === null) return "";
  if (typeof value === "number") return `<c r="${address}"><v>${value}</v></c>`;
  return `<c r="${address}" t="inlineStr"><is><t>${value}</t></is></c>`;
}

function sheetXml(rows, more = "") {
  const rowsXml = rows.map((cells, at) => {
    const xml = cells.map((value, column) => cellXml(value, "ABCDEFGH"[column] + (at + 1)));
    return `<row r="${at + 1}">${xml.join("")}</row>`;
  });
  return `<worksheet><sheetData>${rowsXml.join("")}${more}</sheetData></worksheet>`;
}

/** An .xlsx file with a cover sheet and then these rows. `more` is XML to follow them, and `otherParts` is XML by file name. */
export function workbookOf(rows, more = "", otherParts = {}) {
  const relationships = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const forBoth = (xml) => [1, 2].map(xml).join("");
  const sheets = forBoth((n) => `<sheet name="Sheet${n}" sheetId="${n}" r:id="rId${n}"/>`);
  const links = forBoth(
    (n) =>
      `<Relationship Id="rId${n}" Type="${relationships}/worksheet" Target="worksheets/sheet${n}.xml"/>`,
  );
  const parts = {
    "xl/workbook.xml": `<workbook xmlns:r="${relationships}"><sheets>${sheets}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${links}</Relationships>`,
    "xl/worksheets/sheet1.xml": sheetXml([["Sample Center"]]),
    "xl/worksheets/sheet2.xml": sheetXml(rows, more),
    ...otherParts,
  };
  const entries = Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)]);
  return zipSync(Object.fromEntries(entries), { level: 1 });
}
