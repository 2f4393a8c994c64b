// The QR library, which only an invitation needs.
import { generate } from "lean-qr";

// A row of 0s and 1s for each row of the code.
export function qrRows(text) {
  const code = generate(text);
  const steps = [...Array(code.size).keys()];
  return steps.map((y) => steps.map((x) => +code.get(x, y)).join("")).join(" ");
}
