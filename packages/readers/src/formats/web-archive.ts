/** Whether a file is a page that a browser saved with its pictures, as MHTML. */
export function isWebArchive(text: string): boolean {
  return /^(?:From|MIME-Version):/i.test(text) && /^Content-Type: multipart\/related/im.test(text.slice(0, 2000));
}

/** The bytes of such a file's page, which is its first part. */
export function archivedPage(archive: string): Uint8Array {
  const boundary = /boundary="?([^"\s;]+)/i.exec(archive)?.[1];
  const [, part = ""] = archive.split(`\n--${boundary}`, 2);
  const body = part.slice(part.search(/\n\r?\n/));
  if (/^Content-Transfer-Encoding: base64/im.test(part.slice(0, -body.length))) return Buffer.from(body, "base64");
  const unquoted = body.replace(/=(?:\r?\n|([\dA-F]{2}))/g, (_, code) =>
    code ? String.fromCharCode(Number.parseInt(code, 16)) : "",
  );
  return Buffer.from(unquoted, "latin1");
}
