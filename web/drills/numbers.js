// Judge a typed number, to the digits and in the unit that its step asks for.

/**
 * @param {import("./steps.js").Step & { answer: number }} step
 * @param {string} text
 * @returns {string} Empty if it is right.
 */
export function faultInNumber({ answer, method, unit = "", places, slips = [] }, text) {
  const typed = numberIn(text);
  if (!typed) return "type one number, in digits. Work out any sum or fraction first.";
  const { value, decimals } = typed;
  const asked = places ?? Number.POSITIVE_INFINITY;
  const slip = slips.find(([other]) => roundsTo(value, other, asked))?.[1];
  // Digits beyond those asked for are welcome, but they must be right too.
  const right = roundsTo(answer, value, Math.max(asked, decimals));

  if (unit === "%" && !right && value < 1 && roundsTo(answer / 100, value, Math.max(2, decimals))) {
    return "that is the right share, as a decimal. This box takes a percentage: multiply by 100.";
  }
  if (unit === "" && places && roundsTo(answer * 100, value, decimals)) {
    return "that is the right share, as a percentage. This box takes a decimal: divide by 100.";
  }
  if (typed.unit && typed.unit !== unit) {
    return `this box takes ${UNITS[unit]}, so leave out the ${typed.unit} sign.`;
  }
  if (right) return "";
  if (slip) return `not yet. ${slip}`;
  if (
    places !== undefined &&
    (Math.abs(value - answer) < 10 ** -places ||
      (decimals > 0 && roundsTo(answer, value, decimals)))
  ) {
    const digits = places ? `${places} decimal places` : "the nearest whole number";
    return `close, but check the last digits. Round to ${digits}.`;
  }
  return `not yet. ${method}`;
}

const UNITS = { "%": "a percentage", "€": "a cost in euros", "": "a plain number" };

/**
 * An exact half may go either way.
 * @param {number} exact
 * @param {number} rounded
 * @param {number} places
 */
function roundsTo(exact, rounded, places) {
  return Math.abs(exact - rounded) <= 10 ** -places / 2 + 1e-9;
}

/**
 * Takes "75%", "€342", "1,040" and a decimal comma. Zeros at the end do not count as decimals.
 * @param {string} text
 */
function numberIn(text) {
  const normal = text.normalize("NFKC");
  const digits = normal.replace(/^[£$€]\s*|\s*[%£$€]$/g, "");
  const grouped = /^[1-9]\d{0,2}(,\d{3})+$/.test(digits);
  const plain = digits.replaceAll(",", grouped ? "" : ".");
  if (!/^-?(\d+\.?\d*|\.\d+)$/.test(plain)) return undefined;
  const decimals = /\.(\d*[1-9])/.exec(plain)?.[1].length ?? 0;
  return { value: Number(plain), decimals, unit: /[%£$€]/.exec(normal)?.[0] };
}
