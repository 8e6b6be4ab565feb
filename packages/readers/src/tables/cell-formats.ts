import { format, isDateFormat } from "numfmt";
import { walkXml } from "../formats/walk-xml.ts";

/** The formats that a workbook uses by number without defining them (ECMA-376, 18.8.30). Any date is as good as another. */
const BUILT_IN: Record<string, string> = {
  ...{ 1: "0", 2: "0.00", 3: "#,##0", 4: "#,##0.00", 9: "0%", 10: "0.00%", 11: "0.00E+00" },
  ...{ 14: "d", 15: "d", 16: "d", 17: "mmm yyyy", 18: "h", 19: "h", 20: "h", 21: "h", 22: "d" },
  ...{ 37: "#,##0", 38: "#,##0", 39: "#,##0.00", 40: "#,##0.00", 45: "h", 46: "h", 47: "h" },
};
const DAYS_FROM_1900_TO_1904 = 1462;
const EXCEL_DIGITS = 15;

function shown(pattern: string | undefined, epoch: number): (value: number) => string {
  if (!pattern || /^(?:general|@)$/i.test(pattern)) return (value) => String(Number(value.toPrecision(EXCEL_DIGITS)));
  const show = (as: string, value: number): string => format(as, value, { throws: false, nbsp: false });
  if (!isDateFormat(pattern)) return (value) => show(pattern, value);
  const fields = pattern.replace(/"[^"]*"|\[[^\]]{3,}\]|\\./g, "");
  // Which of the day and the month comes first is never in doubt in a workbook, and must not become so.
  if (/d/i.test(fields)) return (value) => show("yyyy-mm-dd", value + epoch);
  if (/y/i.test(fields)) return (value) => show(pattern, value + epoch);
  return (value) => show("[h]:mm:ss.000", value).replace(/\.000$/, "");
}

/** Shows a number as a cell of the given style does, so that 0.061 is "6.1%". Days are shown as YYYY-MM-DD. */
export function cellFormats(
  styles: string,
  source: string,
  countsFrom1904: boolean,
): (value: number, style: number) => string {
  const patterns = new Map(Object.entries(BUILT_IN));
  const patternIds: string[] = [];
  walkXml(styles, source, {
    open(name, { numFmtId = "0", formatCode = "" }) {
      if (name === "numFmt") patterns.set(numFmtId, formatCode);
      if (name === "xf") patternIds.push(numFmtId);
      return name !== "cellStyleXfs" && name !== "dxfs";
    },
  });
  const formats = new Map<number, (value: number) => string>();
  const formatOf = (style: number): ((value: number) => string) =>
    shown(patterns.get(patternIds[style] ?? ""), countsFrom1904 ? DAYS_FROM_1900_TO_1904 : 0);
  return (value, style) => formats.getOrInsertComputed(style, formatOf)(value);
}
