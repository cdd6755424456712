/** For a key that is never used twice. Such names sort by age. */
export function uniqueName(): string {
  return Date.now().toString(36) + Math.random().toString(36).slice(2, 6);
}
