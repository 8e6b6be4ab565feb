export { cacheFolder } from "./cache-folder.ts";
export { cached } from "./cached.ts";
export { type DownloadOptions, download, downloadStream, headersOf } from "./download.ts";
export { fileDigest } from "./file-digest.ts";
