import { formatDay } from './days';

/** For which an event can be repeated at once. */
export const MOST_WEEKS = 26;

const WEEKDAYS = {
  en: 'Sunday Monday Tuesday Wednesday Thursday Friday Saturday',
  hi: 'रविवार सोमवार मंगलवार बुधवार गुरुवार शुक्रवार शनिवार',
};

/** An event's `time`, `16:30`, as "4:30 pm". */
export function formatTime(time: string, language: 'en' | 'hi' = 'en'): string {
  const hour = Number(time.slice(0, 2));
  const clock = `${hour % 12 || 12}${time.slice(2)}`;
  if (language === 'en') return `${clock} ${hour < 12 ? 'am' : 'pm'}`;
  return `${hour < 4 || hour > 19 ? 'रात' : hour < 12 ? 'सुबह' : hour < 16 ? 'दोपहर' : 'शाम'} ${clock} बजे`;
}

/** "Saturday 2 January, 4:30 pm". */
export function formatSlot(
  { date, time }: { date: string; time: string | null },
  language: 'en' | 'hi' = 'en',
): string {
  const weekday = WEEKDAYS[language].split(' ')[new Date(date).getUTCDay()];
  return `${weekday} ${formatDay(date, language).slice(0, -5)}${time ? `, ${formatTime(time, language)}` : ''}`;
}
