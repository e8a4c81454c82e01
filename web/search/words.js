// Text as words, with the usual forms of one word made equal.

const FILLER = new Set(
  words(`a against an and are as at be by can could define definition do does explain for from
  how i if in is it me my of on or should that the this to use using v versus vs we what when where
  which who why with you your`),
);

/** Not a linguist's stem: it need only be the same for "calibrated" and "calibration". */
function stem(/** @type {string} */ word) {
  if (word.length < 4 || /\d/.test(word)) return word;
  return word
    .replace(/(..[iy])z([aei])/, "$1s$2")
    .replace(/(matri|ind)(ces|ices|x|ex)$/, "$1x")
    .replace(/ies$/, "y")
    .replace(/([^sui])s$/, "$1")
    .replace(/(...)(?:ing|ed|e)$|(...t)ion$|(....r)ison$/, "$1$2$3")
    .replace(/(...)([^aeiou])\2$/, "$1$2");
}

/** In lower case and without accents. `roc_auc` is one word, and .50 is 0.5. */
function plainWords(/** @type {string} */ text) {
  const plain = text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  const found = plain.replace(/['’]s\b|(\d),(?=\d{3})/g, "$1").match(/\d*\.\d+|[\p{L}\d_]+/gu);
  return (found ?? []).map((word) => (word.includes(".") ? `${Number(word)}` : word));
}

function words(/** @type {string} */ text) {
  return plainWords(text).map((word) => (word.includes("_") ? word : stem(word)));
}

/** The words that say what a text is about. */
export function keyWords(/** @type {string} */ text) {
  return words(text).filter((word) => !FILLER.has(word));
}

/** Also the parts of names in code, so that "predict proba" finds `predict_proba`. */
export function searchable(/** @type {string} */ text) {
  const names = text.match(/\w*(?:[a-z][A-Z][a-z]|_)\w*/g) ?? [];
  return keyWords(`${text} ${names.join(" ").replace(/([a-z])(?=[A-Z])|_/g, "$1 ")}`);
}

/** The same for "cut off", "cut-off" and "cutoff". */
export function spelling(/** @type {string} */ text) {
  return plainWords(text).join("");
}
