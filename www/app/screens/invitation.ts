// The link and the QR code that bring a friend, or a watcher, to the live game in progress.
import { make } from "../../shared/dom.js";
import { words } from "../language.js";
import { handOver, linkTo } from "../link.js";
import { network } from "../live.js";
import { store } from "../store.js";
import { button, copyBox, go, linkButton, page, paragraph, row, type Screen } from "../ui.js";

function qrPicture(squares: boolean[][], label: string): HTMLElement {
  const canvas = make("canvas", { class: "qr", role: "img", "aria-label": label });
  canvas.width = canvas.height = squares.length;
  const brush = canvas.getContext("2d") as CanvasRenderingContext2D;
  for (const [y, line] of squares.entries()) {
    for (const [x, dark] of line.entries()) {
      brush.fillStyle = dark ? "#000" : "#fff";
      brush.fillRect(x, y, 1, 1);
    }
  }
  return canvas;
}

export const invitation: Screen = ({ signal }) => {
  const t = words().far;
  const { far } = store.desk.current();
  const onward = row(linkButton("#/", words().backToGame));
  if (!far || far.ledger.watching) return page(t.invitation, row(linkButton("#/invite", t.title, "primary")), onward);

  const address = linkTo(far.write());
  const link = copyBox("link", words().share.link);
  const picture = make("div", { class: "qr-place" });
  const send = button(
    "send",
    t.sendInvitation,
    async () => link.report((await handOver(far, t.message)).how),
    "primary wide",
  );
  const joined = Boolean(far.ledger.peer?.key);
  link.show(address);
  send.hidden = !navigator.share;
  // A game too long for a QR code, or a script that will not load, still has its link.
  network()
    .then(({ qr }) => picture.append(qrPicture(qr(address), t.qr)))
    .catch(() => {});
  far.changes.on(() => !joined && far.ledger.peer?.key && go("#/"), signal);
  const help = paragraph(joined ? t.watchHelp : t.invitationHelp);
  return page(t.invitation, make("div", { class: "stack invitation" }, help, send, picture, link.element, onward));
};
