/** "1:02:03.5" and "02:03" as seconds. */
export function clockSeconds(clock: string): number {
  return clock.split(":").reduce((seconds, part) => 60 * seconds + Number(part.replace(",", ".")), 0);
}
