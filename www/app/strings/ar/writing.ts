// Opening, analysing and embedding a game.

import { isolate } from "../../../shared/plural.js";
import type { Strings } from "../en/index.js";
import { ofTurns, percent } from "./counts.js";

export const embed: Strings["embed"] = {
  title: "ضعها في موقعك",
  help: "اختر ما يراه قراؤك، ثم الصق الشيفرة في صفحتك.",
  kind: "المعروض",
  kinds: { game: "مباراة للعب", diagram: "شكل ثابت", replay: "إعادة عرض" },
  method: "الطريقة",
  methods: { script: `وسم ${isolate("script")}`, iframe: `إطار ${isolate("iframe")} للمواقع التي تحذف البرامج` },
  lang: "اللغة",
  theme: "المظهر",
  position: "الوضع (اتركه فارغًا للبداية)",
  record: "سجل المباراة",
  site: "عنوان استضافة اللعبة",
  snippet: "الشيفرة",
};

export const analysis: Strings["analysis"] = {
  title: "التحليل",
  setUp: "ترتيب وضع",
  editHelp: "اختر طرفًا، ثم المس الديار لوضع كلابه أو رفعها.",
  analyse: "حلِّل",
  clear: "امسح",
  paste: "الصق",
  verdict: (attacker, depth) =>
    `المهاجم ${percent(attacker)} · المدافع ${percent(1 - attacker)} · بعمق ${ofTurns(depth)}`,
  copyLink: "نسخ الرابط",
  copySnippet: "تضمين",
};

export const open: Strings["open"] = {
  title: "فتح مباراة",
  file: `ملف ${isolate(".kharbga")}`,
  paste: "أو الصق سجل مباراة أو وضعًا أو رابطًا",
  action: "افتح",
  empty: "لا شيء يُفتح.",
  encoding: `هذا الملف ليس نصًا بترميز ${isolate("UTF-8")} أو ${isolate("UTF-16")}. احفظه من جديد بترميز ${isolate("UTF-8")}.`,
  ambiguous: "هذه رقعة فقط. حدد لمن الدور وفي أي مرحلة، ثم افتحها.",
  side: "الدور",
  phase: "المرحلة",
};
