/** @type {Record<string, string>} The hardest is not called "hard" here, which is a level's name. */
const NO_GUESS = {
  any: "No guessing",
  simple: "No guessing: simple",
  tricky: "No guessing: tricky",
  hard: "No guessing: deep",
};

/** The rules of a game, in a few words. @param {import("./session.js").Session["rules"]} rules */
export function rulesTitle(rules) {
  if (!rules) return "";
  const names = [
    rules.competition && "Competition",
    rules.strict ? "Strict" : rules.no_guess && NO_GUESS[rules.difficulty],
    rules.mercy && "Mercy",
    rules.no_flags ? "No flags" : rules.flags_win && "Flags can win",
    rules.bbbv_range && "Training",
  ];
  return names.filter(Boolean).join(" · ") || "Normal rules";
}
