// What loads before the first screen shows.
export { ar as board } from "../../../element/strings/ar.js";
export { ar as site } from "./index.js";
