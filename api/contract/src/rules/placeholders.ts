/** What can stand in braces in a message to a lead, and what it becomes. */
export const PLACEHOLDERS = {
  name: 'first name',
  course: 'course or service',
  batch: 'batch',
  fee: 'fee',
  syllabus: 'syllabus link',
  company: "company's name",
};
export type Placeholder = keyof typeof PLACEHOLDERS;

export const PLACEHOLDER = /\{{1,2} ?([a-z][a-z _-]{0,30}?) ?\}{1,2}/gi;
