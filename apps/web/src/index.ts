export { htmlReport, livePage } from "./pages.ts";
