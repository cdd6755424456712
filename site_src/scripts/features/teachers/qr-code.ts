import { encode } from "uqr";
import { make } from "../../ui/dom";

const QUIET_ZONE = 4; // modules, as the standard asks
const MODULE = 16; // pixels: sharp on a slide or a poster

/** A QR code of the text, as the address of a PNG picture. */
export function qrPicture(text: string): string {
  const { data, size } = encode(text, { ecc: "M", border: QUIET_ZONE });
  const canvas = make("canvas");
  canvas.width = canvas.height = size * MODULE;
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("This browser cannot draw on a canvas");
  for (const [y, row] of data.entries()) {
    for (const [x, isDark] of row.entries()) {
      pen.fillStyle = isDark ? "#000" : "#fff";
      pen.fillRect(x * MODULE, y * MODULE, MODULE, MODULE);
    }
  }
  return canvas.toDataURL();
}
