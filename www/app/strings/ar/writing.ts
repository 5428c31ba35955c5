// Opening, analysing and embedding a game.

import { isolate } from "../../../shared/plural.js";
import type { MoreStrings } from "../en/more.js";
import { ofTurns, percent } from "./counts.js";

export const embed: MoreStrings["embed"] = {
  help: "اختر ما يراه قراؤك، ثم الصق الشيفرة في صفحتك.",
  kind: "المعروض",
  kinds: { game: "مباراة للعب", diagram: "شكل ثابت", replay: "إعادة عرض", exercise: "تمرين" },
  kindHelp: {
    game: "يلعب قراؤك ضد الحاسوب أو فيما بينهم.",
    diagram: "وضع واحد، بأطواق وأسهم.",
    replay: "مباراة تُتابع خطوة خطوة، بتعليقاتها وفروعها.",
    exercise: "على القارئ أن يجد أدوار الخط الرئيسي، والفروع تجيب عن المحاولات الخاطئة.",
  },
  marks: `أطواق وأسهم، مثل ${isolate("Gd4 Rc4d4")} (الألوان ${isolate("G R B Y")})`,
  caption: "عنوان الشكل",
  start: `يُفتح بعد هذا العدد من الخطوات (أو ${isolate("end")})`,
  moves: "اعرض الأدوار والتعليقات نصًا",
  verdict: "اذكر الفائز إن انتهت المباراة",
  write: "اكتبها في التحليل",
  example: "مقال نموذجي",
  badAddress: `اكتب العنوان الكامل لمجلد اللعبة، مثل ${isolate("https://example.org/kharbga/")}`,
  localAddress: "لا يصل إلى هذا العنوان غيرك. يحتاج قراؤك إلى العنوان الذي نُشرت فيه اللعبة.",
  plainAddress: `صفحة على ${isolate("https")} لا تحمّل اللعبة من عنوان ${isolate("http")}.`,
  method: "الطريقة",
  methods: { script: `وسم ${isolate("script")}`, iframe: `إطار ${isolate("iframe")} للمواقع التي تحذف البرامج` },
  lang: "اللغة",
  theme: "المظهر",
  position: "الوضع (اتركه فارغًا للبداية)",
  record: "سجل المباراة",
  site: "عنوان استضافة اللعبة",
  cdn: `حمّل البرنامج من شبكة توزيع عامة ${isolate("(jsDelivr)")}`,
  ownCopy: "لتستضيفها بنفسك، ارفع هذا الملف وحده إلى موقعك واكتب عنوان مجلده أعلاه.",
  download: `نزّل ${isolate("kharbga.js")}`,
  snippet: "الشيفرة",
};

export const analysis: MoreStrings["analysis"] = {
  setUp: "ترتيب وضع",
  editHelp: "اختر طرفًا، ثم المس الديار لوضع كلابه أو رفعها.",
  analyse: "حلِّل",
  clear: "امسح",
  paste: "الصق",
  percent,
  evaluation: (attacker, depth) =>
    `المهاجم ${percent(attacker)} · المدافع ${percent(1 - attacker)} · بعمق ${ofTurns(depth)}`,
  fullBoard: "الرقعة الممتلئة هي افتتاح المعركة، وتُحلَّل على ذلك.",
  resume: "عودة إلى آخر تحليل",
  fromStart: "من الرقعة الفارغة",
  engine: "المحرك",
  keepLine: "أضف هذا الخط إلى المباراة",
  undo: "تراجع عن آخر تعديل",
  draw: "رسم",
  pens: { G: "ارسم بالأخضر", R: "ارسم بالأحمر", B: "ارسم بالأزرق", Y: "ارسم بالأصفر" },
  drawFrom: "المس دارين لرسم سهم، أو دارًا مرتين لرسم طوق. المس اللون ثانية لتلعب.",
  drawTo: "المس نهاية السهم، أو الدار نفسها لرسم طوق.",
  mark: "علامة هذا الدور",
  marks: { "!!": "بارع", "!": "جيد", "!?": "مثير للاهتمام", "?!": "مشكوك فيه", "?": "خطأ", "??": "خطأ فادح" },
  comment: "تعليق",
  commentOn: (turn) => `تعليق على ${isolate(turn)}`,
  openingComment: "تعليق الافتتاح",
  promote: "اجعله الخط الرئيسي",
  remove: "احذف من هذا الدور",
  saveSvg: `احفظ ${isolate("SVG")}`,
  playOn: "واصل اللعب من هنا…",
  copyLink: "نسخ الرابط",
  copySnippet: "تضمين",
};

export const open: MoreStrings["open"] = {
  file: `اختر ملف ${isolate(".kharbga")} أو نسخة احتياطية`,
  paste: "أو الصق سجل مباراة أو وضعًا أو رابطًا",
  action: "افتح",
  several: "هنا عدة مباريات",
  empty: "لا شيء يُفتح.",
  encoding: `هذا الملف ليس نصًا بترميز ${isolate("UTF-8")}. احفظه من جديد بهذا الترميز.`,
  ambiguous: "هذه رقعة فقط. حدد لمن الدور وفي أي مرحلة، ثم افتحها.",
  side: "الدور",
  phase: "المرحلة",
};
