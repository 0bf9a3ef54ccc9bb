// A "day" is a date in the site's time zone, written 2027-01-15.

const formats = new Map<string, Intl.DateTimeFormat>();

/** The day on which a moment falls in a time zone. */
export function dayOf(moment: Date | string, timeZone: string): string {
  const format =
    formats.get(timeZone) ??
    new Intl.DateTimeFormat('en', { timeZone, year: 'numeric', month: '2-digit', day: '2-digit' });
  formats.set(timeZone, format);
  const parts = format.formatToParts(new Date(moment));
  return ['year', 'month', 'day'].map((type) => parts.find((part) => part.type === type)?.value).join('-');
}

export function addDays(day: string, count: number): string {
  return new Date(Date.parse(day) + count * 86_400_000).toISOString().slice(0, 10);
}

// Not Intl's names: its data differs between Node and browsers, and a date must read the same in both.
const MONTHS = {
  en: 'January February March April May June July August September October November December',
  hi: 'जनवरी फ़रवरी मार्च अप्रैल मई जून जुलाई अगस्त सितंबर अक्टूबर नवंबर दिसंबर',
};

/** `2027-01-15` as "15 January 2027". */
export function formatDay(day: string, language: 'en' | 'hi' = 'en'): string {
  const [year, month, date] = day.split('-').map(Number);
  return `${date} ${MONTHS[language].split(' ')[Number(month) - 1]} ${year}`;
}
