import { isolate, isolateName } from "../../../shared/plural.js";
import type { result as english } from "../en/result.js";
import { plural } from "./counts.js";

const dogs = (count: number): string =>
  plural(count, { one: "كلب واحد", two: "كلبان", few: "# كلاب", many: "# كلبًا", other: "# كلب" });

export const result: typeof english = {
  me: "أنا",
  iWon: "فزتُ!",
  wins: (name) => `الفوز من نصيب ${isolateName(name)}`,
  took: (name, count) => `${isolateName(name)}: عدد الكلاب المأكولة ${isolate(count)}`,
  chain: (count, name) => `أطول سلسلة: ${dogs(count)} (${isolateName(name)})`,
  firstWin: { attacker: "أول فوز لك عليه وأنت المهاجم.", defender: "أول فوز لك عليه وأنت المدافع." },
  forStar: {
    attacker: "اغلبه وأنت المدافع أيضًا لتنال نجمته.",
    defender: "اغلبه وأنت المهاجم أيضًا لتنال نجمته.",
  },
  star: "نلت نجمته.",
  level: {
    up: (level) => `صعدت إلى ${level}.`,
    down: (level) => `عدت إلى ${level}.`,
  },
  next: (name) => `الخصم التالي: ${name}`,
  copied: "نُسخ رابط المباراة لترسله مع الصورة.",
};
