declare module "wink-pos-tagger" {
  export default function posTagger(): { tagRawTokens(tokens: string[]): { normal: string; pos: string }[] };
}
