import { progressPrinter } from "@claims/core/terminal";
import { readDocument } from "@claims/readers";
import { Command, Option } from "commander";
import { examples } from "../examples.ts";
import { checkOutputPath, writeOutput } from "../output.ts";

interface Options {
  model?: string;
  vectors?: string;
  headline?: string;
  lines?: boolean;
  figure: "3" | "4";
  output?: string;
}

async function run(file: string, { model, vectors, headline, lines, figure, output }: Options): Promise<void> {
  checkOutputPath(output, [file, model, vectors]);
  const document = await readDocument(file, { headline, lines });
  const { articleOf, drawRelevance, drawSelfAttention, MacinModel } = await import("@claims/macin");
  const article = articleOf(document);
  const attention = await (await MacinModel.load(model, { vectors, onProgress: progressPrinter() })).attention(article);
  await writeOutput([(figure === "3" ? drawRelevance : drawSelfAttention)(article, attention)], output);
}

export function attentionCommand(): Command {
  return new Command("attention")
    .description("draw MA-CIN's attention over an article as SVG")
    .argument("<file>", "the article; - is standard input")
    .option("--model <path>", "a model from claims train macin (default: the shipped one)")
    .option("--vectors <path>", "where the model's word vectors are, if they have moved")
    .option("--headline <text>", "the headline, where the first line is not")
    .option("--lines", "take each line as one sentence")
    .addOption(
      new Option("--figure <n>", "3: headline to sentence; 4: sentence to sentence").choices(["3", "4"]).default("3"),
    )
    .option("--output <file>", "write to a file instead of standard output")
    .addHelpText("after", examples("claims attention article.txt --figure 4 --output figure4.svg"))
    .action(run);
}
