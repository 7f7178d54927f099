/** Written by site/src/offline.rs. */
declare const BUILD: { id: string; files: [path: string, integrity: string][] };
