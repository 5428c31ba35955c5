// What loads before the first screen shows.
export { fr as board } from "../../../element/strings/fr.js";
export { fr as site } from "./index.js";
