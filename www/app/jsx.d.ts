// `<kharbga-game>` in the site's JSX.
import type { KharbgaProps } from "../element/jsx.js";

declare module "preact" {
  namespace JSX {
    interface IntrinsicElements {
      "kharbga-game": KharbgaProps;
    }
  }
}
