// Where the site keeps things. docs/formats.md lists the fields.
export const PREFIX = "kharbga:";
export const GAME = `${PREFIX}game:`;
export const ASIDE = `${PREFIX}aside:`;

export const SITE_KEYS = {
  unsavedKey: `${PREFIX}unsaved`,
  asideKey: (key: string): string => ASIDE + key.slice(PREFIX.length),
};

export function newGameKey(): string {
  return GAME + Date.now().toString(36) + Math.random().toString(36).slice(2, 8);
}
