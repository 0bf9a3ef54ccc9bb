// A spreadsheet runs a CSV cell that begins like a formula, and an apostrophe before it stops that. Text that
// already has such apostrophes gets one more, so that undoing the guard always gives back what was there.
const FORMULA = /^'*\s*[=+\-@＝＋－＠]/;

export function guardFormula(text: string): string {
  return FORMULA.test(text) ? `'${text}` : text;
}

export function undoFormulaGuard(text: string): string {
  return text.startsWith("'") && FORMULA.test(text) ? text.slice(1) : text;
}
