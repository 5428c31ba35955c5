// `dist/kharbga.js`: for a plain script tag. A page that includes it twice keeps the first copy.
import { errorText } from "./element.js";
import { Game, KharbgaError, ready } from "./index.js";

(self as { Kharbga?: object }).Kharbga ??= { Game, KharbgaError, errorText, ready };
