import Type from "typebox";
import type { Run } from "../queue.ts";
import { answers, MATCH, VERDICT } from "../schemas.ts";
import type { App } from "../server.ts";

const claim = Type.String({ pattern: "\\S", maxLength: 10_000 });
const strict = { additionalProperties: false };

export async function verdictRoutes(app: App, { run }: { run: Run }): Promise<void> {
  const lookUp = Type.Object(
    {
      claim,
      top: Type.Optional(
        Type.Integer({ minimum: 1, maximum: 100, description: "List this many, whatever their score" }),
      ),
      speaker: Type.Optional(Type.String({ maxLength: 1000 })),
      date: Type.Optional(Type.String({ format: "date" })),
    },
    strict,
  );
  app.post(
    "/api/match",
    { schema: { summary: "Look a claim up in the library", body: lookUp, response: answers(MATCH) } },
    ({ body: { claim: text, ...rest } }, reply) => run(reply, "match", { text, ...rest }),
  );

  const withEvidence = Type.Object(
    { claim, evidence: Type.Union([Type.Array(Type.String(), { maxItems: 100 }), Type.String()]) },
    strict,
  );
  app.post(
    "/api/verify",
    {
      schema: {
        summary: "Judge a claim on the evidence that comes with it",
        body: withEvidence,
        response: answers(VERDICT),
      },
    },
    ({ body }, reply) => {
      const evidence = [body.evidence].flat().map((quote, index) => ({ id: String(index + 1), quote }));
      return run(reply, "verify", { text: body.claim, evidence });
    },
  );
}
