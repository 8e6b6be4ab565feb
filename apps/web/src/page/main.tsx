import { render } from "preact";
import type { PageData } from "../shell.ts";
import { App } from "./app.tsx";
import "./styles/base.css";
import "./styles/start.css";
import "./styles/workspace.css";
import "./styles/claim.css";
import "./styles/print.css";

const blocks = [...document.querySelectorAll('script[type="application/json"]')].map(
  (block): PageData => JSON.parse(block.textContent),
);
const root = document.getElementById("app") as HTMLElement;
root.replaceChildren();
render(
  <App
    server={blocks.find((block) => block.server)?.server}
    saved={blocks.flatMap(({ report }) => report ?? [])}
    repeats={blocks.flatMap(({ repeats }) => repeats ?? [])}
  />,
  root,
);
