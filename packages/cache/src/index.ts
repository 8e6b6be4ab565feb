export { cacheFolder } from "./cache-folder.ts";
export { cached } from "./cached.ts";
export { type DownloadOptions, download, headersOf } from "./download.ts";
export { fileDigest } from "./file-digest.ts";
