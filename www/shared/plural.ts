type Forms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

/** Chooses among a language's plural forms. `#` stands for the number. */
export function pluraliser(
  language: string,
  show: (count: number) => string = String,
): (count: number, forms: Forms) => string {
  let rules: Intl.PluralRules | undefined;
  return (count, forms) => {
    rules ??= new Intl.PluralRules(language);
    return (forms[rules.select(count)] ?? forms.other).replace("#", show(count));
  };
}

/** Keeps a house, a move or a number in its own order inside right-to-left text. */
export function isolate(text: string | number): string {
  return `\u2066${text}\u2069`;
}

/** Keeps a name, in whatever script, from disturbing the sentence round it. */
export function isolateName(name: string): string {
  return `\u2068${name}\u2069`;
}
