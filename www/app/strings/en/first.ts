// What loads before the first screen shows.
export { en as board } from "../../../element/strings/en.js";
export { en as site } from "./index.js";
