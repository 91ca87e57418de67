import { setImmediate as afterOthers } from "node:timers/promises";
import QRCode from "qrcode";

/** An image's data URL. */
export function qrCodeOf(url: string): Promise<string> {
  return QRCode.toDataURL(url, { margin: 2, scale: 8 });
}

/** For a printed sheet of many. An SVG takes a tenth of a PNG's time, and others are served between. */
export async function qrCodesOf(urls: readonly string[]): Promise<string[]> {
  const images: string[] = [];
  for (const url of urls) {
    const svg = await QRCode.toString(url, { type: "svg", margin: 2 });
    images.push(`data:image/svg+xml;base64,${btoa(svg)}`);
    await afterOthers();
  }
  return images;
}
