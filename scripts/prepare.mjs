// Brings a checkout up to date: `node scripts/prepare.mjs [build | types | package]`.
import { buildApp, generatePrismaClient, generateRouteTypes } from "./steps/build.mjs";
import { installPackages } from "./steps/install.mjs";
import { compileKernels } from "./steps/kernels.mjs";
import { isBeingPacked, stagePackage } from "./steps/package.mjs";

const goal = process.argv[2];
if (goal === "package" && !isBeingPacked()) process.exit(0);

installPackages();
await generatePrismaClient();
await compileKernels();
if (goal === "types") generateRouteTypes();
if (goal === "build" || goal === "package") await buildApp();
if (goal === "package") stagePackage();
