// The story's arithmetic. The reader can make any arrangement, so Python cannot list the states.
// tests/browser/test_story.py holds this to the package.

/**
 * @param {number[]} labels
 * @param {number[]} scores
 */
export function count(labels, scores) {
  /** @param {number} label */
  const ranked = (label) =>
    [...labels.keys()].filter((row) => labels[row] === label).sort((a, b) => scores[b] - scores[a]);
  const [frauds, honest] = [ranked(1), ranked(0)];

  /** @param {number} threshold */
  function at(threshold) {
    const [tp, fp] = [frauds, honest].map(
      (rows) => rows.filter((r) => scores[r] >= threshold).length,
    );
    return { threshold, tp, fp };
  }

  /** @type {(fraud: number, other: number) => number} 1 if the fraud is higher, a half for a tie. */
  const credit = (fraud, other) => (Math.sign(scores[fraud] - scores[other]) + 1) / 2;
  const credits = frauds.flatMap((fraud) => honest.map((other) => credit(fraud, other)));
  const won = credits.reduce((total, one) => total + one);
  const curve = [Infinity, ...[...new Set(scores)].sort((a, b) => b - a)].map(at);
  return {
    frauds,
    honest,
    at,
    credit,
    curve,
    won,
    ties: credits.includes(0.5),
    pairs: credits.length,
    auc: won / credits.length,
  };
}

/** @param {number} hundredths */
export const written = (hundredths) => (hundredths / 100).toFixed(2);

/** @param {number} credit */
export const withHalves = (credit) => String(credit).replace(/^0?(\d*)\.5/, "$1½");
