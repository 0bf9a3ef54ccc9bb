import { defineWords } from '@parkota/kit';

export const SERVICE_WORDS = defineWords('service', {
  about: 'About {title}',
  day: 'day {first}',
  days: 'days {first} to {last}',
  dayScale: 'An example schedule, in days.',
  week: 'week {first}',
  weeks: 'weeks {first} to {last}',
  weekScale: 'An example schedule, in weeks.',
  month: 'month {first}',
  months: 'months {first} to {last}',
  monthScale: 'An example schedule, in months.',
});
