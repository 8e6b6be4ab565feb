import { InputError, MAX_INPUT_BYTES } from "@claims/core";
import { unzipSync, zipSync } from "fflate";
import mammoth from "mammoth";
import type { Extract } from "../extract.ts";
import { looksLikeCaptions, readCaptions } from "./captions.ts";
import { htmlText } from "./html-text.ts";

/** The archive again with its XML alone, unpacked. No part can come out larger than the size that it declares. */
function withinLimit(bytes: Uint8Array, source: string): Buffer {
  let size = 0;
  const parts = unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (!/\.(?:xml|rels)$/.test(name)) return false;
      size += originalSize;
      if (size > MAX_INPUT_BYTES)
        throw new InputError(source, `unpacks to over the limit of ${MAX_INPUT_BYTES / 1e6} MB; split it into parts`);
      return true;
    },
  });
  return Buffer.from(zipSync(parts, { level: 0 }));
}

export async function readDocx(bytes: Uint8Array, source: string): Promise<Extract> {
  try {
    const convertImage = mammoth.images.imgElement(async () => ({ src: "" }));
    const { value } = await mammoth.convertToHtml({ buffer: withinLimit(bytes, source) }, { convertImage });
    const text = htmlText(
      value.replace(/<sup><a href="#(?:foot|end)note-.*?<\/sup>|<a href="#(?:foot|end)note-ref-.*?<\/a>/g, ""),
    );
    return looksLikeCaptions(text) ? readCaptions(text, { hasSpeakerLines: true }) : { text };
  } catch (cause) {
    throw cause instanceof InputError
      ? cause
      : new InputError(source, "is damaged, or is an archive but no Word document; save it as DOCX or text", { cause });
  }
}
