import { createHmac } from "node:crypto";
import { createRequire } from "node:module";
import { basename } from "node:path";

const MANIFEST_LOADER = "next/dist/server/load-manifest.external.js";
const PREVIEW_MANIFEST = "preview-props.json";

type ManifestLoader = {
  loadManifest(path: string, ...options: unknown[]): unknown;
  loadManifestFromRelativePath(request: { manifest: string }): unknown;
};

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
  const built = load(MANIFEST_LOADER) as ManifestLoader;
  const ours: ManifestLoader = {
    ...built,
    loadManifest: (path, ...options) =>
      basename(path) === PREVIEW_MANIFEST ? keys : built.loadManifest(path, ...options),
    loadManifestFromRelativePath: (request) =>
      basename(request.manifest) === PREVIEW_MANIFEST
        ? keys
        : built.loadManifestFromRelativePath(request),
  };
  (load.cache[load.resolve(MANIFEST_LOADER)] as NodeJS.Module).exports = ours;
}
