/** Adobe's maps from codes to characters, which the build copies from pdfjs-dist. The path holds from src and from dist. */
export const CHARACTER_MAPS: URL = new URL("../dist/cmaps", import.meta.url);
