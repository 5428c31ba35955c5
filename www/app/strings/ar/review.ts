// The review of a game.

import { isolate } from "../../../shared/plural.js";
import type { Strings } from "../en/index.js";
import { percent } from "./counts.js";

export const review: Strings["review"] = {
  title: "مراجعة",
  nothing: "ليس في هذه المباراة أدوار تُراجع.",
  working: "جارٍ مراجعة المباراة",
  cancelled: "أُوقفت المراجعة.",
  restart: "راجع من جديد",
  graph: "حظوظ الفوز دورًا بعد دور",
  standing: (turn, count, attacker) =>
    `بعد الدور ${isolate(turn)} من ${isolate(count)}: المهاجم ${percent(attacker)}، المدافع ${percent(1 - attacker)}.`,
  decisive: "الأدوار التي حسمت المباراة:",
  noMistakes: "لم يحسم هذه المباراة دور بعينه.",
  mistake: (side, played, better, from, to) =>
    `لعب ${side} ${isolate(played)} فصار حظه ${percent(to)}. الأفضل ${isolate(better)} بحظ ${percent(from)}.`,
  tryAgain: "حاول من هنا مرة أخرى",
};
