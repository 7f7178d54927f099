// Paint's shipped levels, as their files name them.

import { readdirSync } from "node:fs";

const LEVELS = new URL("../../engine/levels/", import.meta.url);

/** @param {URL} folder */
const inOrder = (folder) => readdirSync(folder).sort((one, other) => parseInt(one, 10) - parseInt(other, 10));

/** @param {string} file */
const idOf = (file) => file.replace(/^\d+-|\..*/g, "");

/** Each chapter's ids: those of its main path, and its challenges. */
export const CHAPTERS = inOrder(LEVELS).map((folder) => {
  const files = inOrder(new URL(folder, LEVELS));
  return {
    main: files.filter((file) => !file.includes(".challenge")).map(idOf),
    challenges: files.filter((file) => file.includes(".challenge")).map(idOf),
  };
});

/** @type {(ids: string[], count?: number) => Record<string, number>} The records of having won these levels. */
export const starsFor = (ids, count = 3) => Object.fromEntries(ids.map((id) => [`stars.${id}`, count]));
