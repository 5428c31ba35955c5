/** Tells its listeners of something, in the order that they joined. */
export class Emitter<Detail = void> {
  private readonly listeners = new Set<(detail: Detail) => void>();

  /** Listens until `signal` fires, or for good. */
  on(listener: (detail: Detail) => void, signal?: AbortSignal): void {
    if (signal?.aborted) return;
    this.listeners.add(listener);
    signal?.addEventListener("abort", () => this.listeners.delete(listener));
  }

  emit(detail: Detail): void {
    for (const listener of this.listeners) listener(detail);
  }
}
