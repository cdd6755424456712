/** Why the engine could not start. The screens put each cause into words. */
export type FailureCause =
  | "missing"
  | "offline"
  | "cut_short"
  | "stalled"
  | "blocked"
  | "forbidden"
  | "crashed"
  | "too_old"
  | "no_webassembly"
  | "sandboxed";

export class Failure extends Error {
  constructor(override readonly cause: FailureCause) {
    super(cause);
  }
}

export function causeOf(error: unknown): FailureCause {
  return error instanceof Failure ? error.cause : "crashed";
}

/** For WebAssembly whose bytes were checked: the host's policy forbids it, or it is too new. */
export function webAssemblyFailure(error: unknown): Failure {
  if (error instanceof Failure) return error;
  if (/content.security|CSP/i.test(String(error))) return new Failure("forbidden");
  return new Failure(error instanceof WebAssembly.CompileError ? "too_old" : "crashed");
}
