import { createHmac } from "node:crypto";
import { createRequire } from "node:module";
import { basename } from "node:path";
import type * as Manifests from "next/dist/server/load-manifest.external";

const MANIFEST_LOADER = "next/dist/server/load-manifest.external.js";
const PREVIEW_MANIFEST = "preview-props.json";

function keyFor(authSecret: string, use: string): Buffer {
  return createHmac("sha256", authSecret).update(`fourteen next ${use}`).digest();
}

export function previewKeys(authSecret: string): Record<string, string> {
  const names = ["previewModeId", "previewModeSigningKey", "previewModeEncryptionKey"];
  return Object.fromEntries(names.map((name) => [name, keyFor(authSecret, name).toString("hex")]));
}

/**
 * Next writes its keys into the build, which every install of one package shares, and which may be
 * read-only. It has no setting for the preview keys, so its loader is given ours. Call this before
 * Next loads.
 */
export function replaceBuiltKeys(authSecret: string): void {
  process.env.NEXT_SERVER_ACTIONS_ENCRYPTION_KEY = keyFor(authSecret, "actions").toString("base64");

  const keys = previewKeys(authSecret);
  const load = createRequire(import.meta.url);
  const built = load(MANIFEST_LOADER) as typeof Manifests;
  const loadManifest = (...input: Parameters<typeof built.loadManifest>): unknown =>
    basename(input[0]) === PREVIEW_MANIFEST ? keys : built.loadManifest(...input);
  const loadManifestFromRelativePath: typeof built.loadManifestFromRelativePath = (input) =>
    basename(input.manifest) === PREVIEW_MANIFEST
      ? (keys as never)
      : built.loadManifestFromRelativePath(input);
  const loader = load.cache[load.resolve(MANIFEST_LOADER)] as NodeJS.Module;
  loader.exports = { ...built, loadManifest, loadManifestFromRelativePath };
}
