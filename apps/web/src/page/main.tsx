import { render } from "preact";
import type { PageData } from "../shell.ts";
import { App } from "./app.tsx";
import { keptReviews, type Review } from "./reviews.ts";
import "./styles/base.css";
import "./styles/start.css";
import "./styles/workspace.css";
import "./styles/claim.css";
import "./styles/print.css";

const blocks = [...document.querySelectorAll('script[type="application/json"]')].map(
  (block): PageData => JSON.parse(block.textContent),
);
const server = blocks.find((block) => block.server)?.server;
const repeats = blocks.flatMap((block) => block.repeats ?? []);
const saved = blocks
  .flatMap(({ review }) => review ?? [])
  .map((review, place) => ({ ...review, key: String(place + 1) }));

function show(first: Review[]): void {
  const root = document.getElementById("app") as HTMLElement;
  root.replaceChildren();
  render(<App server={server} first={first} repeats={repeats} />, root);
}

if (server) keptReviews().then(show, () => show([]));
else show(saved);
