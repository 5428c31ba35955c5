// The screens of puzzles and lessons.

import { isolate } from "../../../shared/plural.js";
import type { MoreStrings } from "../en/more.js";
import { ofTurns, plural } from "./counts.js";

/** As the object of a verb. */
const dogs = (count: number): string =>
  plural(count, { one: "كلبًا واحدًا", two: "كلبين", few: "# كلاب", other: "# كلبًا" });
const within = (count: number): string => (count === 1 ? "في هذا الدور" : `خلال ${ofTurns(count)}`);

export const puzzles: MoreStrings["puzzles"] = {
  daily: "لغز اليوم",
  numbered: (number) => `اللغز ${isolate(number)}`,
  count: (solved, all) => `المحلول: ${isolate(solved)} من ${isolate(all)}.`,
  grades: { easy: "سهل", medium: "متوسط", hard: "صعب" },
  theme: "الموضوع",
  themes: {
    all: "الكل",
    "long-chain": "أكل متواصل",
    "quiet-trap": "فخ هادئ",
    sacrifice: "طلب كلبين",
    blockade: "إغلاق الطريق على المدافع",
    "shutting-in": "إغلاق الطريق على المهاجم",
    "keep-opening": "حفظ الحركة الأولى",
    "take-opening": "منع الحركة الأولى",
    "set-chain": "تجهيز أكل متواصل",
    fortress: "بناء حصن",
  },
  placement: "الإنزال",
  youAre: { attacker: "أنت المهاجم (الأحمر).", defender: "أنت المدافع (الأزرق)." },
  goals: {
    win: (count) => `اربح المباراة ${within(count)}.`,
    gain: (count, limit, kept) => `اربح ${dogs(count)} ${within(limit)}${kept ? "، واحتفظ بربحك بعد رد الخصم" : ""}.`,
    opening: "أكمل الإنزال بحيث تبقى لك حركة أولى مسموحة.",
    noOpening: "أكمل الإنزال بحيث لا تبقى للمهاجم حركة أولى مسموحة.",
    chain: (count) => `أكمل الإنزال، ثم كُل ${dogs(count)} في دورك الأول.`,
    fortress: (count) => `بهذين الكلبين، حصّن ${dogs(count)} خلف سور من كلاب زرقاء لا يمكن أكلها أبدًا.`,
  },
  costs: {
    lost: "بهذا تخسر المباراة.",
    down: (count) => `هذا يكلفك ${dogs(count)}.`,
    level: "لا يبقى لك بهذا أي ربح.",
    only: (count) => `لا تربح بهذا إلا ${dogs(count)}.`,
    tooLate: "لم يعد الهدف مضمونًا في الأدوار الباقية.",
    noWin: "لم يعد الفوز مضمونًا في الأدوار المحددة.",
    noOpening: "لم تبق لك حركة أولى مسموحة، فخسرت.",
    openingGone: "بعد هذا الرد يستطيع المدافع أن يمنعك من كل حركة أولى.",
    openingLeft: "بعد هذا الرد يضمن المهاجم حركة أولى.",
    chain: (count) => `بعد هذا الرد لا تضمن في دورك الأول ${count ? `إلا ${dogs(count)}` : "أي أكل"}.`,
    gap: "بقيت في السور ثغرة، فأخذها المهاجم.",
  },
  goOn: "أحسنت. واصل.",
  standing: (left, gain) =>
    `الأدوار الباقية: ${isolate(left)}.${gain ? ` ${gain > 0 ? "ربحت" : "خسرت"} ${dogs(Math.abs(gain))}.` : ""}`,
  again: "حاول مرة أخرى.",
  solved: "حللته!",
  shown: "هذا هو الحل. جرّبه الآن بنفسك.",
  hint: "تلميح",
  hintDog: "انظر إلى الكلب المعلَّم.",
  hintHouse: "انظر إلى الدار المعلَّمة.",
  hintPay: "ادفع الكلبين المعلَّمين.",
  noHint: "لا سبيل إلى الهدف من هنا. حاول مرة أخرى.",
  hintSacrifice: "اطلب كلبين بالكلب المعلَّم.",
  next: "اللغز التالي",
  all: "كل الألغاز",
};

export const learn: MoreStrings["learn"] = {
  help: "اثنا عشر تمرينًا قصيرًا على الرقعة توصلك إلى مباراتك الأولى.",
  numbered: (number, title) => `${isolate(number)}. ${title}`,
  done: "تم",
  next: "التالي",
  placement: "إتقان الإنزال",
  regional: "رقع أخرى وقواعد الجهات",
  playNow: "العب مباراة",
  retry: "أعد المحاولة",
  show: "أرني",
  nowYou: "جرّب الآن بنفسك.",
  all: "الدروس",
};
