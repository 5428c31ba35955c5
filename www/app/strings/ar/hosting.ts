import { isolate } from "../../../shared/plural.js";
import type { Strings } from "../en/index.js";

export const hosting: Strings["hosting"] = {
  readiness: {
    preparing: "جارٍ التحضير للعب دون اتصال…",
    ready: "اللعبة جاهزة للعب دون اتصال.",
    failed: "اللعبة غير جاهزة للعب دون اتصال: تعذّر تنزيلها وحفظها.",
    unavailable: "تحتاج اللعبة هنا إلى الشبكة. «اللعبة في ملف واحد» تعمل من دونها.",
  },
  retry: "أعد المحاولة",
  notFetched: "تعذّر جلب الملف. أعد المحاولة عند الاتصال بالشبكة.",
  saving: (name) => `جارٍ حفظ ${isolate(name)}.`,
  cannotSave: (name) => `لا يستطيع هذا المتصفح تنزيل ${isolate(name)}.`,
  otherWays: "لم يصل الملف؟",
  notShared: "رفض هذا المتصفح إرسال الملف.",
  holdPicture: "اضغط مطولًا على الصورة لحفظها، أو التقط صورة للشاشة.",
  copyContents: "انسخ هذا النص، والصقه في ملاحظة أو رسالة",
  copyAddress: "افتح هذا العنوان في متصفحك المعتاد، واحفظ الملف هناك",
};
