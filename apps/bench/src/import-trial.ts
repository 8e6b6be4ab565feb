import {
  check,
  formatReports,
  loadDetector,
  loadLibraryVerifier,
  loadVerifier,
  RepeatGroups,
  type Report,
  type ReportFormat,
} from "@claims/pipeline";
import { readClaimsWithEvidence, readDocument } from "@claims/readers";
import { HEADLINE, type Trial } from "./speed/matrix/features.ts";

// A user's program, in a process of its own. It prints the seconds that it took to become ready.

const { command, files, library, hasLibrary, format, ...names }: Trial = JSON.parse(process.argv[2] ?? "");

const PROGRAMS: Record<Trial["command"], () => Promise<() => Promise<unknown>>> = {
  async check() {
    const detector = await loadDetector(names.detector);
    const verifier = hasLibrary ? await loadLibraryVerifier({ library }) : undefined;
    const isPage = format === "html";
    async function* reports(): AsyncGenerator<Report> {
      for (const file of files)
        yield check(await readDocument(file, { headline: HEADLINE }), {
          detector,
          verifier,
          outline: isPage,
          explain: isPage,
        });
    }
    const pieces = isPage
      ? (await import("@claims/web")).htmlReport(reports(), new RepeatGroups())
      : formatReports(reports(), format as ReportFormat);
    return async () => {
      for await (const piece of pieces) Buffer.from(piece);
    };
  },
  async match() {
    const verifier = await loadLibraryVerifier({ library });
    return async () => {
      for (const file of files) await verifier?.match((await readDocument(file, { lines: true })).sentences);
    };
  },
  async verify() {
    const verifier = await loadVerifier(names.verifier);
    return async () => {
      for (const file of files)
        await verifier.verify((await readClaimsWithEvidence(file)).filter((claim) => "text" in claim));
    };
  },
  async add() {
    const made = new (await import("@claims/library")).Library(library, { create: true });
    return async () => {
      for (const file of files) await made.add(file);
      made.dispose();
    };
  },
};

const work = await PROGRAMS[command]();
console.log(process.uptime());
await work();
