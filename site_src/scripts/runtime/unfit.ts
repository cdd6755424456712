/**
 * Why this browser cannot run the engine, if it cannot. Pyodide needs Chrome 112, Firefox 114 or
 * Safari 16.4, and these two features arrived at about that time. A browser that has them and no
 * WebAssembly has had it turned off, by Lockdown Mode or a school's policy.
 * The syntax stays that of ES5, as guard.ts runs this in much older browsers.
 */
export function whyUnfit(): "too_old" | "no_webassembly" | undefined {
  var isCurrent =
    typeof DecompressionStream === "function" &&
    CSS.supports("color", "color-mix(in srgb, red, blue)");
  if (!isCurrent) return "too_old";
  return typeof WebAssembly === "object" ? undefined : "no_webassembly";
}
