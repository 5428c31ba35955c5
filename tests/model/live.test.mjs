// Live play through real relays on loopback, and through one that misbehaves.
import assert from "node:assert/strict";
import { once } from "node:events";
import { afterEach, test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { WebSocket, WebSocketServer } from "ws";
import { forged, Phone } from "../support/far.mjs";
import { model, until } from "../support/model.mjs";
import { startRelay } from "../support/relay.mjs";

const { Connection, nostr } = model;
const cleanUps = [];
/** Everything that the phones have sent to a relay. */
let sent = [];

globalThis.WebSocket = class extends WebSocket {
  constructor(address) {
    assert.equal(new URL(address).hostname, "127.0.0.1");
    super(address);
    // Node, unlike a browser, throws an error that nobody listens for.
    this.on("error", () => {});
  }

  send(text) {
    sent.push(text);
    super.send(text);
  }
};

afterEach(async () => {
  for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
  sent = [];
});

async function relay(options) {
  const started = await startRelay(options);
  cleanUps.push(started.stop);
  return started;
}

/** Chooses live play, or comes back to it. */
function connect(phone, relays) {
  const { far } = phone;
  const { signer = nostr.newSigner(), live = { secret: model.randomName(16), relays } } = far.state;
  far.enterRoom(live, signer, nostr.keyOf(signer));
  const connection = new Connection(far, nostr, () => {});
  phone.connection = connection;
  cleanUps.push(() => connection.close());
  return phone;
}

function guest(invitation, name) {
  const phone = new Phone(name);
  phone.open(invitation);
  return connect(phone);
}

async function seated(relays) {
  const a = connect(new Phone("Amal").invite(), relays);
  const invitation = a.far.write();
  const b = guest(invitation, "Badr");
  await until(() => b.far.state.seated && a.connection.present && b.connection.present);
  return { a, b, invitation };
}

const agreeing = (steps, ...phones) => until(() => phones.every((phone) => phone.steps === steps));

test("turns, requests and presence pass, and the relay sees neither names nor the secret", async () => {
  const { a, b } = await seated([(await relay()).url]);
  a.current.match.play("c4");
  await pause(100);
  assert.equal(b.steps, "", "half a turn is not sent");
  a.current.match.play("e4");
  await agreeing("c4 e4", b);
  await until(() => !a.far.hasUnsent);
  a.far.request("takeback");
  await until(() => b.far.friendsRequest);
  b.far.answer(true);
  await agreeing("", a, b);
  b.connection.close();
  await until(() => !a.connection.present);

  const { id, live } = a.far.state;
  assert.ok(sent.length > 5);
  for (const secret of ["Amal", "Badr", id, live.secret, a.far.write().slice(0, 12)])
    assert.ok(!sent.join().includes(secret), secret);
  const dates = sent
    .map((text) => JSON.parse(text)[1])
    .filter((event) => event.kind === 30078 && event.pubkey === a.far.state.voice.key);
  assert.ok(dates.every((event, index) => index === 0 || event.created_at > dates[index - 1].created_at));
});

test("the two need never be online together", async () => {
  const { url } = await relay();
  const visit = async (phone, seen, steps) => {
    phone.reload();
    connect(phone, [url]);
    await agreeing(seen, phone);
    phone.play(steps);
    await until(() => !phone.far.hasUnsent);
    phone.connection.close();
  };
  const [a, b] = [connect(new Phone().invite(), [url]), new Phone()];
  b.open(a.far.write());
  a.connection.close();
  await visit(a, "", "c4 e4");
  await visit(b, "c4 e4", "d3 d5");
  await visit(a, "c4 e4 d3 d5", "b5 f3");
  await visit(b, "c4 e4 d3 d5 b5 f3", "a1 a2");
});

test("the first to accept takes the seat, and anyone later watches, whether or not the host is there", async () => {
  const a = connect(new Phone().invite(), [(await relay()).url]);
  const invitation = a.far.write();
  await until(() => !a.far.hasUnsent);
  a.connection.close();
  const b = guest(invitation, "Badr");
  await until(() => !b.far.hasUnsent && sent.some((text) => text.includes(b.far.state.voice.key)));
  await pause(200);
  const early = guest(invitation, "Early");
  await until(() => early.far.state.watching);
  connect(a).play("c4 e4");
  await agreeing("c4 e4", b);
  b.play("d3 d5");
  await agreeing("c4 e4 d3 d5", a);
  const late = guest(invitation, "Late");
  await agreeing("c4 e4 d3 d5", early, late);
  b.table.resign();
  await until(() => early.outcome && late.outcome);
  assert.deepEqual(
    [late.current.match.tags.Defender, late.table.playable, a.far.state.peer.name],
    ["Badr", false, "Badr"],
  );
});

test("of two who accept at the same moment, the host seats one and the other watches", async () => {
  const a = connect(new Phone().invite(), [(await relay()).url]);
  const invitation = a.far.write();
  a.connection.close();
  const guests = ["Badr", "Chadia"].map((name) => guest(invitation, name));
  await until(() => guests.every(({ far }) => far.state.claimed || far.state.watching));
  await pause(300);
  for (const phone of guests) {
    phone.connection.close();
    connect(phone);
  }
  await pause(300);
  connect(a).play("c4 e4");
  await agreeing("c4 e4", ...guests);
  await until(() => guests.some(({ far }) => far.state.watching) && guests.some(({ far }) => far.state.seated));
  guests.find(({ table }) => table.playable).play("d3 d5");
  await agreeing("c4 e4 d3 d5", a, ...guests);
});

test("someone who has the invitation cannot sign for either seat", async () => {
  const { a, b } = await seated([(await relay()).url]);
  const { id, live } = a.far.state;
  const signer = nostr.newSigner();
  let delivered = 0;
  const listener = { message() {}, presence() {}, caughtUp() {}, reach() {}, delivered: () => delivered++ };
  const transport = nostr.connect(live, `${id} 0`, signer, listener);
  cleanUps.push(transport.close);
  const resigning = (key) => forged(b.far.write(), (message) => Object.assign(message.voice, { resigned: true, key }));
  for (const [index, text] of [resigning(b.far.state.voice.key), resigning(nostr.keyOf(signer)), "3tjunk"].entries()) {
    transport.publish(text);
    await until(() => delivered > index);
  }
  a.play("c4 e4");
  await agreeing("c4 e4", b);
  b.play("d3 d5");
  await agreeing("c4 e4 d3 d5", a);
  assert.equal(a.outcome, null);
});

test("with its only relay dead the game goes on by links, and live again when the relay is back and empty", async () => {
  const first = await relay();
  const { a, b } = await seated([first.url]);
  await first.stop();
  await until(() => a.connection.reach === "unreachable" && b.connection.reach === "unreachable");
  b.open(a.play("c4 e4"));
  b.play("d3 d5");
  assert.equal(b.far.hasUnsent, true);
  await relay({ port: first.port });
  await agreeing("c4 e4 d3 d5", a);
});

/** Waits until a relay has taken the phone's latest message. */
async function onRelay(phone) {
  await pause(0);
  await until(
    () => phone.connection.published?.delivered && phone.connection.published.seq === phone.far.state.voice.seq,
  );
}

test("a turn that a relay has taken still goes as a link until the friend is in the room", async () => {
  const [a, b] = [new Phone().invite(), new Phone()];
  b.open(a.play("c4 e4"));
  a.open(b.play("d3 d5"));
  const link = connect(a, [(await relay()).url]).play("a1 a2");
  await onRelay(a);
  assert.equal(a.far.hasUnsent, true);
  b.open(link);
  connect(b);
  await until(() => !a.far.hasUnsent);
});

test("once the friend has switched to links, my turns must go as links, even one sent before I knew", async () => {
  const { a, b } = await seated([(await relay()).url]);
  b.connection.close();
  a.play("c4 e4");
  await until(() => !a.far.hasUnsent);
  b.far.leaveRoom(true);
  a.open(b.far.write());
  await onRelay(a);
  assert.deepEqual([a.far.hasUnsent, b.steps, model.sharesRoom(a.far.state)], [true, "", false]);
});

test("a seat claimed in another browser goes by link until the friend has accepted it, and then live", async () => {
  const { a, b } = await seated([(await relay()).url]);
  b.connection.close();
  const other = new Phone();
  other.open(a.play("c4 e4"), true);
  const link = connect(other).play("d3 d5");
  await onRelay(other);
  assert.deepEqual([other.far.hasUnsent, a.steps, a.open(link), a.open(link, true)], [true, "c4 e4", "moved", "ahead"]);
  await until(() => !other.far.hasUnsent);
  a.play("a1 a2");
  await agreeing("c4 e4 d3 d5 a1 a2", other);
});

test("a watcher who claims the seat sends nothing over the connection that watched", async () => {
  const { a, invitation } = await seated([(await relay()).url]);
  const watcher = guest(invitation, "");
  a.play("c4 e4");
  await until(() => watcher.far.state.watching && watcher.steps === "c4 e4");
  watcher.connection.close();
  connect(watcher);
  a.far.rename("Amal B.");
  await until(() => watcher.far.state.peer.name === "Amal B." && watcher.connection.caughtUp);
  watcher.far.claim();
  watcher.connection.close();
  await pause(100);
  assert.equal(a.open(watcher.play("d3 d5")), "moved");
});

test("a backup has no signing key, and its live game goes on in another browser as a claimed seat", async () => {
  const { a, b } = await seated([(await relay()).url]);
  a.play("c4 e4");
  await agreeing("c4 e4", b);
  b.connection.close();
  const { signer } = b.far.state;
  const saved = b.tab.storage.text(b.current.key);
  b.tab.storage.tryPut(new Map([["kharbga:aside:cut", saved.slice(0, saved.indexOf(signer) + 40)]]));
  const backup = b.tab.exportBackup();
  assert.deepEqual([saved.includes(signer), backup.includes(signer.slice(0, 40))], [true, false]);

  const other = new Phone();
  other.tab.importBackup(backup);
  other.tab.games.resume(b.current.key);
  assert.deepEqual([other.steps, model.isLive(other.far.state)], ["c4 e4", false]);
  const link = connect(other).play("d3 d5");
  assert.deepEqual([a.open(link), a.open(link, true)], ["moved", "ahead"]);
  await until(() => !other.far.hasUnsent);
  a.play("a1 a2");
  await agreeing("c4 e4 d3 d5 a1 a2", other);
});

test("a backup that moves a live game on leaves this browser its signing key", async () => {
  const { a } = await seated([(await relay()).url]);
  a.connection.close();
  const { signer } = a.far.state;
  const other = new Phone();
  other.tab.importBackup(a.tab.exportBackup());
  other.tab.games.resume(a.current.key);
  other.play("c4 e4");
  a.tab.importBackup(other.tab.exportBackup());
  a.reload();
  assert.deepEqual([a.steps, a.far.state.signer], ["c4 e4", signer]);
});

test("a rematch must go as a link until the friend has joined it", async () => {
  const { a, b } = await seated([(await relay()).url]);
  a.table.resign();
  await until(() => b.outcome);
  const rematch = (phone) => {
    phone.tab.farGames.rematch();
    phone.connection.close();
    connect(phone);
  };
  rematch(b);
  b.play("c4 e4");
  await onRelay(b);
  assert.equal(b.far.hasUnsent, true);
  rematch(a);
  await agreeing("c4 e4", a);
  await until(() => !b.far.hasUnsent && !a.far.hasUnsent);
});

test("closing one of two tabs leaves a player present", async () => {
  const { a, b } = await seated([(await relay()).url]);
  const seen = [];
  const second = new Connection(a.far, nostr, () => {});
  await until(() => second.published?.delivered);
  b.connection.changes.on(() => seen.push(b.connection.present));
  second.close();
  await until(() => seen.includes(false) && b.connection.present);
});

/** A relay of our own, for what a real one will not do on demand. `answer` gets each message, and its socket. */
async function mockRelay(answer) {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  await once(server, "listening");
  server.on("connection", (socket) =>
    socket.on("message", (text) => answer(JSON.parse(text), (reply) => socket.send(reply))),
  );
  cleanUps.push(() => {
    for (const client of server.clients) client.terminate();
    server.close();
  });
  return `ws://127.0.0.1:${server.address().port}`;
}

test("a relay that limits us is backed off from, and then sent only the latest message", async () => {
  const offered = [];
  let limited = true;
  const url = await mockRelay(([type, item], reply) => {
    if (type === "REQ") reply(JSON.stringify(["EOSE", item]));
    if (type !== "EVENT") return;
    if (item.kind === 30078) offered.push(limited);
    reply(JSON.stringify(["OK", item.id, !limited, limited ? "rate-limited: slow down" : ""]));
  });
  const a = connect(new Phone().invite(), [url]);
  await until(() => offered.length === 1);
  a.play("c4 e4");
  for (const name of ["A", "Am", "Ama"]) {
    a.far.rename(name);
    await pause(10);
  }
  assert.deepEqual([offered, a.far.hasUnsent], [[true], true]);
  limited = false;
  await until(() => !a.far.hasUnsent);
  assert.deepEqual(offered, [true, false]);
});

test("a relay that can be read but takes no message is found out", async () => {
  let paid = false;
  const url = await mockRelay(([type, item], reply) => {
    if (type === "REQ") reply(JSON.stringify(["EOSE", item]));
    if (type === "EVENT") reply(JSON.stringify(["OK", item.id, paid, "restricted: pay first"]));
  });
  const a = connect(new Phone().invite(), [url]);
  await until(() => a.connection.held);
  assert.deepEqual([a.connection.reach, a.far.hasUnsent], ["connected", true]);
  paid = true;
  await until(() => !a.connection.held && !a.far.hasUnsent);
});

test("a real relay's rate limit delays a message and loses none", async () => {
  const { a, b } = await seated([(await relay({ eventsAMinute: 30 })).url]);
  for (let round = 0; round < 40; round++) {
    a.far.rename(`Amal ${round}`);
    await pause(40);
  }
  a.play("c4 e4");
  await agreeing("c4 e4", b);
  assert.equal(b.far.state.peer.name, "Amal 39");
});

test("malformed, oversized, forged and replayed messages from one relay do no harm", async (t) => {
  t.mock.method(console, "warn", () => {});
  const received = [];
  let subscriptions = [];
  const url = await mockRelay(([type, item], reply) => {
    if (type === "REQ") subscriptions = [...subscriptions, [item, reply]];
    if (type === "EVENT") received.push(item);
    const stale = received[0];
    for (const [id, send] of subscriptions) {
      for (const text of ["", "{", "null", "[]", Buffer.from("binary"), `["EVENT","${id}","${"x".repeat(200_000)}"]`])
        send(text);
      for (const event of [null, {}, stale, { ...stale, content: "AAAA" }, { ...stale, tags: 1 }])
        send(JSON.stringify(["EVENT", id, event]));
      send(JSON.stringify(["OK", "unknown", true]));
      send(JSON.stringify(["EOSE", id]));
    }
  });
  const { a, b } = await seated([url, (await relay()).url]);
  a.play("c4 e4");
  await agreeing("c4 e4", b);
  b.play("d3 d5");
  await agreeing("c4 e4 d3 d5", a, b);
  assert.ok(received.length > 0);
  assert.deepEqual([a.connection.rewritten, b.connection.rewritten], [false, false]);
});
