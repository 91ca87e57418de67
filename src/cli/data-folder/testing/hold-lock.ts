// A process that locks the data folder given to it, and holds it until it is killed.
import { lockDataFolder } from "../data-lock";
import { openRunFolder } from "../run-folder";

const [, , dataDir = ""] = process.argv;
await lockDataFolder(dataDir, (await openRunFolder(dataDir)).path);
console.log("locked");
