import { InputError, MAX_INPUT_BYTES } from "@claims/core";
import { unzipSync } from "fflate";

/** The XML parts of a Word or Excel file, by their paths. */
export type OfficeParts = Map<string, string>;

const READ_PARTS =
  /^(?:word\/(?:document\d*|styles|footnotes|endnotes)|xl\/(?:workbook|styles|sharedStrings|worksheets\/[^/]+|_rels\/workbook\.xml))\.(?:xml|rels)$/i;

/** No part can come out larger than the size that it declares, so the limit holds for any archive. */
export function officeParts(bytes: Uint8Array, source: string, limit: number = MAX_INPUT_BYTES): OfficeParts {
  let size = 0;
  try {
    const parts = unzipSync(bytes, {
      filter({ name, originalSize }) {
        if (!READ_PARTS.test(name)) return false;
        size += originalSize;
        if (size > limit)
          throw new InputError(source, `unpacks to over the limit of ${limit / 1e6} MB; split it into parts`);
        return true;
      },
    });
    return new Map(Object.entries(parts).map(([name, part]) => [name, new TextDecoder().decode(part)]));
  } catch (cause) {
    throw cause instanceof InputError ? cause : new InputError(source, "is damaged; get it again", { cause });
  }
}
