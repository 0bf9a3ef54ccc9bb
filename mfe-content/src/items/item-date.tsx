import { formatDate, useSite } from '@parkota/kit';
import type { ReactNode } from 'react';

export function ItemDate({ moment }: { moment: string }): ReactNode {
  const { timeZone, language } = useSite();
  return <time dateTime={moment}>{formatDate(moment, timeZone, language)}</time>;
}
