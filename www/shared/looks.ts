// How a board may look and move. The element's attributes and the site's settings offer the same.
export const THEMES = ["auto", "light", "dark", "contrast"] as const;
export const SPEEDS = ["slow", "normal", "fast", "instant"] as const;
export const PIECES = ["shells", "stones", "caps"] as const;

export type Theme = (typeof THEMES)[number];
export type Speed = (typeof SPEEDS)[number];
export type Pieces = (typeof PIECES)[number];
