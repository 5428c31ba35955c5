// The screens of puzzles and lessons.

import { isolate } from "../../../shared/plural.js";
import type { Strings } from "../en/index.js";
import { plural } from "./counts.js";

export const puzzles: Strings["puzzles"] = {
  title: "الألغاز",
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
  },
  winDogs: (side, count) =>
    `أنت ${side}. اربح ${plural(count, { one: "كلبًا واحدًا", two: "كلبين", few: "# كلاب", other: "# كلبًا" })}.`,
  winGame: (side) => `أنت ${side}. اربح المباراة.`,
  goOn: "أحسنت. واصل.",
  wrong: "هناك ما هو أفضل. حاول مرة أخرى.",
  solved: "حللته!",
  shown: "هذا هو الحل. جرّبه الآن بنفسك.",
  hint: "تلميح",
  hintDog: "انظر إلى الكلب المعلَّم.",
  hintSacrifice: "اطلب كلبين بالكلب المعلَّم.",
  next: "اللغز التالي",
  all: "كل الألغاز",
};

export const learn: Strings["learn"] = {
  title: "الدروس",
  help: "اثنا عشر تمرينًا قصيرًا على الرقعة توصلك إلى مباراتك الأولى.",
  numbered: (number, title) => `${isolate(number)}. ${title}`,
  done: "تم",
  next: "التالي",
  regional: "رقع أخرى وقواعد الجهات",
  playNow: "العب مباراة",
  retry: "أعد المحاولة",
  show: "أرني",
  nowYou: "جرّب الآن بنفسك.",
  all: "الدروس",
};
