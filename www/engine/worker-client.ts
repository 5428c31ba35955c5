// One worker serves the whole page. If it cannot start or it fails, its jobs go on in slices on this thread.
import source from "built:worker";
import { compiledModule } from "../../pkg/kharbga.js";
import { type Job, type Report, runInSlices } from "./slices.js";
import type { Answer, Order } from "./worker.js";

const IDLE_MS = 30_000;

type Pending = { job: Job; report: Report; cancel(): void };

let hostedSrc = "";

/** For the hosted site, whose worker is a file that is fetched only when a search needs it. */
export function fetchWorkerFrom(folder: string): void {
  hostedSrc = new URL(source, folder).href;
}

class Client {
  private worker: Worker | undefined;
  private blobUrl = "";
  private broken = typeof Worker === "undefined";
  private idleTimer: ReturnType<typeof setTimeout> | undefined;
  private lastId = 0;
  private readonly pending = new Map<number, Pending>();

  constructor(private readonly src: string) {}

  run(job: Job, report: Report): () => void {
    if (!this.broken && !this.worker) this.start();
    if (this.broken) return runInSlices(job, report);
    const id = ++this.lastId;
    const cancel = (): void => {
      this.post({ id });
      this.forget(id);
    };
    const pending: Pending = { job, report, cancel };
    this.pending.set(id, pending);
    this.post({ id, job });
    return () => pending.cancel();
  }

  stopIfIdle(): void {
    if (this.pending.size > 0) return;
    clearTimeout(this.idleTimer);
    this.worker?.terminate();
    this.worker = undefined;
    if (this.blobUrl) URL.revokeObjectURL(this.blobUrl);
    this.blobUrl = "";
  }

  private start(): void {
    // Where a policy forbids the worker, WebKit throws and the others fire an error event.
    try {
      const src = this.src || hostedSrc;
      if (!src) this.blobUrl = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
      this.worker = new Worker(src || this.blobUrl);
      this.worker.onmessage = ({ data }: MessageEvent<Answer>) => this.receive(data);
      this.worker.onerror = (event) => {
        event.preventDefault();
        this.fail();
      };
      this.post({ module: compiledModule() });
    } catch {
      this.fail();
    }
  }

  private post(order: Order): void {
    this.worker?.postMessage(order);
  }

  private receive({ id, best, finished }: Answer): void {
    const pending = this.pending.get(id);
    if (finished) this.forget(id);
    pending?.report(best, finished);
  }

  private forget(id: number): void {
    this.pending.delete(id);
    clearTimeout(this.idleTimer);
    if (this.worker) this.idleTimer = setTimeout(() => this.stopIfIdle(), IDLE_MS);
  }

  private fail(): void {
    this.broken = true;
    for (const pending of this.pending.values()) pending.cancel = runInSlices(pending.job, pending.report);
    this.pending.clear();
    this.stopIfIdle();
  }
}

const clients = new Map<string, Client>();

/** Starts a job, and returns the function that cancels it. An empty `src` means the built-in worker. */
export function runInWorker(job: Job, report: Report, src: string): () => void {
  const client = clients.get(src) ?? new Client(src);
  clients.set(src, client);
  return client.run(job, report);
}

export function stopIdleWorkers(): void {
  for (const client of clients.values()) client.stopIfIdle();
}
