// Builds the first release from the project's history, once.

import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, renameSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const FIRST_RELEASE = "cda4a8d";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const SITE = join(ROOT, "target", `site-${FIRST_RELEASE}`);
const SOURCE = join(ROOT, "target", `source-${FIRST_RELEASE}`);

/** The folder that holds its build, or undefined if the commit is not in this clone. */
export function buildFirstRelease() {
  if (existsSync(SITE)) return SITE;
  if (spawnSync("git", ["cat-file", "-e", `${FIRST_RELEASE}^{commit}`], { cwd: ROOT }).status !== 0) return undefined;

  console.log(`Building the first release (${FIRST_RELEASE}) into ${SITE}. This takes some minutes, once.\n`);
  rmSync(SOURCE, { recursive: true, force: true });
  for (const folder of [SOURCE, join(ROOT, ".tools")]) mkdirSync(folder, { recursive: true });
  execFileSync("git", ["archive", "--output", join(SOURCE, "source.tar"), FIRST_RELEASE], { cwd: ROOT });
  execFileSync("tar", ["-xf", "source.tar"], { cwd: SOURCE });
  symlinkSync(join(ROOT, ".tools"), join(SOURCE, ".tools"));
  // A folder shared with this build would have each overwrite the other's files.
  const env = { ...process.env, CARGO_TARGET_DIR: join(SOURCE, "target") };
  execFileSync(join(SOURCE, "scripts/build"), { cwd: SOURCE, env, stdio: "inherit" });
  renameSync(join(SOURCE, "dist"), SITE);
  rmSync(SOURCE, { recursive: true });
  return SITE;
}
