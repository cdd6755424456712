/** Calls `work` once, when the present burst of changes is over, however often it is asked for. */
export function batched(work: () => void): () => void {
  let due = false;
  return () => {
    if (due) return;
    due = true;
    queueMicrotask(() => {
      due = false;
      work();
    });
  };
}
