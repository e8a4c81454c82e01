// A question. Each option is a <details> that opens to say whether it is right.

/** @type {import("./drill.js").SetUp} The answers are the places of the options picked, in order. */
export function setUpChoices(task, answers, onChange) {
  const options = [...task.querySelectorAll("details")];
  const picked = answers.filter((place) => place in options);
  for (const [place, option] of options.entries()) {
    option.open = picked.includes(String(place));
    option.firstElementChild?.addEventListener("click", () => {
      if (picked.includes(String(place))) return;
      picked.push(String(place));
      onChange(picked);
    });
  }
  const isRight = (/** @type {string} */ place) => options[Number(place)].matches(".right");
  // A wrong option has said why, and has left one fewer to guess from.
  return () => (picked.some(isRight) ? undefined : { words: "", tells: true });
}
