import type { ProsePiece } from "../layout/piece.ts";
import { type Attributes, walkXml } from "./walk-xml.ts";

/** What a style, or formatting applied by hand, means for reading. */
export interface Look {
  isHidden?: boolean;
  isStruck?: boolean;
  isRaised?: boolean;
  kind?: ProsePiece["kind"];
}

/** In half points. */
const LOWEST_RAISE = 6;

export const isOn = ({ val = "true" }: Attributes): boolean => !/^(?:0|false|off)$/.test(val);

/** The look that one property element, such as `w:vanish`, gives. */
export function lookOf(name: string, attributes: Attributes): Look | undefined {
  if (name === "vanish") return { isHidden: isOn(attributes) };
  if (name === "strike" || name === "dstrike")
    return isOn(attributes) || name === "strike" ? { isStruck: isOn(attributes) } : undefined;
  if (name === "vertAlign") return { isRaised: attributes.val === "superscript" };
  if (name === "position" && Number(attributes.val) >= LOWEST_RAISE) return { isRaised: true };
  if (name === "outlineLvl") return attributes.val === "9" ? undefined : { kind: "heading" };
  return undefined;
}

/** The look of each style, by its id. A style's name is in English whatever the language of Word. */
export function styleLooks(xml: string, source: string): Map<string | undefined, Look> {
  const looks = new Map<string | undefined, Look>();
  let look: Look = {};
  walkXml(xml, source, {
    open(name, attributes) {
      const { val = "", styleId } = attributes;
      if (name === "style") {
        look = {};
        looks.set(styleId, look);
      }
      if (name === "basedOn") Object.assign(look, { ...looks.get(val), ...look });
      if (name === "name" && /^(?:heading \d|title)$/i.test(val)) look.kind = "heading";
      if (name === "name" && /^caption$/i.test(val)) look.kind = "caption";
      Object.assign(look, lookOf(name, attributes));
    },
  });
  return looks;
}
