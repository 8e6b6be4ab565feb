import { Command, Option } from "commander";
import { examples } from "../examples.ts";

export function setupCommand(): Command {
  const tensorflow = new Command("tensorflow")
    .description("set up native TensorFlow, which training needs")
    .addOption(
      new Option("--from <source>", "use only this source (default: each in turn)").choices(["stock", "conda-forge"]),
    )
    .addHelpText("after", examples("claims setup tensorflow", "claims setup tensorflow --from conda-forge"))
    .action(async ({ from }) => {
      const { installNativeTensorFlow, useNativeBackend } = await import("@claims/tensor");
      const source = await installNativeTensorFlow(from && [from]);
      console.log(`TensorFlow is ready (${source}): training will run on ${await useNativeBackend()}.`);
    });
  return new Command("setup").description("set up optional parts").addCommand(tensorflow);
}
