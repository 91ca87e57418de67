/** Text that is already markup. Any other text is escaped on its way into a page. */
export type Html = { markup: string };

type Part = Html | Html[] | string | false | null | undefined;

function markupOf(part: Part): string {
  if (!part) return "";
  if (typeof part === "string") return part.replace(/[&<>"']/g, (c) => `&#${c.charCodeAt(0)};`);
  return Array.isArray(part) ? part.map(markupOf).join("") : part.markup;
}

export function html(strings: TemplateStringsArray, ...parts: Part[]): Html {
  return { markup: String.raw({ raw: strings }, ...parts.map(markupOf)) };
}

const STYLE = `
  body { margin: 0; font: 18px/1.5 system-ui, sans-serif; color: #1c1c1c; background: #f4f4f2 }
  header { padding: 0.8em 1em; background: #ffe08a; text-align: center }
  main { max-width: 40em; margin: 2em auto; padding: 0 1em }
  table { width: 100%; margin: 1em 0; border-collapse: collapse; background: white }
  th, td { padding: 0.6em; border: 1px solid #ccc; text-align: left }
  button { min-height: 48px; margin: 0.2em 0.3em 0.2em 0; padding: 0 1em; font: inherit }
  [role="alert"] { padding: 0.8em; border: 2px solid #a01818; background: white }`;

export function wholePage(title: string, body: Html, problem?: string): string {
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <link rel="icon" href="data:," />
        <title>${title} (demo billing)</title>
        <style>
          ${{ markup: STYLE }}
        </style>
      </head>
      <body>
        <header>
          <strong>Demo billing.</strong> This is not Stripe. No card is asked for, and no money
          moves.
        </header>
        <main>
          <h1>${title}</h1>
          ${problem && html`<p role="alert">${problem}</p>`} ${body}
        </main>
      </body>
    </html>`.markup;
}
