import type { AssignmentRule } from '@parkota/api-contract';

const allows = (wide: string[] = [], narrow: string[] = []): boolean =>
  wide.length === 0 || (narrow.length > 0 && narrow.every((one) => wide.includes(one)));

/** Whether one rule fits every lead that another does. */
export function covers(wide: AssignmentRule, narrow: AssignmentRule): boolean {
  return allows(wide.interests, narrow.interests) && allows(wide.sources, narrow.sources);
}

const isWider = (one: AssignmentRule, other: AssignmentRule): boolean =>
  covers(one, other) && !covers(other, one);

/**
 * The rules with a new or changed one. The first that fits decides, so it goes above any wider rule and below any
 * narrower one. Otherwise it stays at `place`, and so does one of which only the people changed.
 */
export function withRule(rules: AssignmentRule[], place: number, rule: AssignmentRule): AssignmentRule[] {
  const before = rules[place];
  const others = rules.filter((_, at) => at !== place);
  const firstWider = [...others.map((other) => isWider(other, rule)), true].indexOf(true);
  const afterNarrower = others.map((other) => isWider(rule, other)).lastIndexOf(true) + 1;
  const fitsSameLeads = before && covers(before, rule) && covers(rule, before);
  others.splice(fitsSameLeads ? place : Math.min(Math.max(place, afterNarrower), firstWider), 0, rule);
  return others;
}
