// A game as a link, a file or a picture.
import { decodeGame, encodeGame } from "../../remote/game-code.js";
import { field, make } from "../../shared/dom.js";
import { NAME_TAGS, otherSide, SIDES } from "../../shared/games.js";
import { saveFile } from "../files.js";
import { explain, words } from "../language.js";
import { handOver, linkTo, sendLink } from "../link.js";
import { savePicture } from "../parts/picture.js";
import { store } from "../store.js";
import { button, copyBox, go, linkButton, notice, page, paragraph, remember, row, type Screen } from "../ui.js";

export const share: Screen = ({ argument }) => {
  const t = words().share;
  const game = decodeGame(argument);
  const link = copyBox("link", t.link);
  const refusal = notice();
  const sitting = store.desk.current();
  const playing = sitting.match.game.record() === game.record();
  // A link without the game's id would begin another game on the friend's phone.
  const far = playing && !sitting.far?.ledger.watching ? sitting.far : undefined;
  const address = (): string => linkTo(far ? far.write() : encodeGame(game));
  const back = linkButton("#/", words().backToGame);
  const update = (): void => {
    link.show(address());
    if (!playing) back.href = `#g=${encodeGame(game)}`;
  };
  update();

  const names = SIDES.map((side) => {
    const input = make("input", {
      name: side,
      dir: "auto",
      maxlength: "60",
      value: game.tags()[NAME_TAGS[side]] ?? "",
    });
    input.oninput = () => {
      try {
        game.setTag(NAME_TAGS[side], input.value.trim() || null);
        refusal.textContent = "";
      } catch (error) {
        refusal.textContent = explain(error);
      }
      if (playing && !sitting.far)
        sitting.match.change("load", (live) => live.setTag(NAME_TAGS[side], game.tags()[NAME_TAGS[side]] ?? null));
      update();
      remember(null, `#/share/${encodeGame(game)}`);
    };
    return field(t.nameOf[side], input);
  });
  const send = button("send", t.send, async () =>
    link.report(far ? (await handOver(far, words().far.message)).how : await sendLink(address())),
  );
  send.hidden = !navigator.share;
  const playFar = button("play-far", words().far.continueFar, () => {
    store.farDesk.invite(game, otherSide(game.state().turn));
    go("#/");
  });
  playFar.hidden = Boolean(game.state().outcome || (playing && sitting.far));
  return page(
    t.title,
    paragraph(location.protocol === "file:" ? t.helpOffline : t.help),
    link.element,
    row(
      send,
      button("save-file", t.saveFile, () => saveFile("game.kharbga", game.record())),
      button("save-picture", t.savePicture, () => savePicture(game)),
    ),
    ...(far ? [] : names),
    refusal,
    row(back, playFar),
  );
};
