function startsWith(bytes: Uint8Array, signature: string): boolean {
  return String.fromCharCode(...bytes.subarray(0, signature.length)) === signature;
}

export const isPdf = (bytes: Uint8Array): boolean => startsWith(bytes, "%PDF-");

/** As DOCX and XLSX files are. */
export const isZip = (bytes: Uint8Array): boolean => startsWith(bytes, "PK\x03\x04");

/** Word and Excel before 2007, their encrypted files since, and rich text. */
export const isOldOffice = (bytes: Uint8Array): boolean =>
  startsWith(bytes, "\xd0\xcf\x11\xe0") || startsWith(bytes, "{\\rtf");
