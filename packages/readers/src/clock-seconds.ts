/** "2:03", "1:02:03.5", or an editor's timecode that ends in frames. */
export const CLOCK: string = String.raw`(?:\d\d(?:[:;]\d\d){3}|\d{1,3}:\d\d(?::\d\d)?(?:[.,]\d{1,3})?)`;

/** A clock, or a bare number, as seconds. Frames are dropped, since their rate is not known. */
export function clockSeconds(clock: string): number {
  const parts = clock.split(/[:;]/, 3);
  return parts.reduce((seconds, part) => 60 * seconds + Number(part.replace(",", ".")), 0);
}
