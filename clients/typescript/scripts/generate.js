import { writeFile } from "node:fs/promises";
import { GENERATED } from "./generated.js";

for (const [file, make] of GENERATED) await writeFile(file, await make());
