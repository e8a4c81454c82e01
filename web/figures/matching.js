// A line or a cloud may gain or lose points. Then some are repeated, so that each has a partner.

/**
 * @param {number[]} from x and y of each point in turn.
 * @param {number[]} to
 * @param {boolean} isCloud
 * @returns {[number[], number[]]}
 */
export function matched(from, to, isCloud) {
  if (from.length === to.length) return [from, to];
  const [few, many] = from.length < to.length ? [from, to] : [to, from];
  let grown = many;
  if (few.length) grown = isCloud ? many.map((_, i) => few[i % few.length]) : stretched(few, many);
  return few === from ? [grown, to] : [from, grown];
}

/**
 * What two lines share at either end stays put, so a line that only grows is drawn as by a pen.
 * @param {number[]} few
 * @param {number[]} many
 */
function stretched(few, many) {
  const [n, m] = [few.length / 2, many.length / 2];
  /** @type {(i: number, j: number) => boolean} */
  const coincide = (i, j) => few[2 * i] === many[2 * j] && few[2 * i + 1] === many[2 * j + 1];
  let [head, tail] = [0, 0];
  while (head < n - 1 && coincide(head + 1, head + 1)) head++;
  while (head + tail < n - 1 && coincide(n - 2 - tail, m - 2 - tail)) tail++;
  const pace = (n - 1 - head - tail) / (m - 1 - head - tail);
  return many.map((_, index) => {
    const j = index >> 1;
    const i = j <= head ? j : j >= m - 1 - tail ? j - m + n : head + Math.round((j - head) * pace);
    return few[2 * i + (index & 1)];
  });
}
