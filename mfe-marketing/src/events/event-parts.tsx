import { formatDay, formatTime, Icon, paletteAt, pathIn, useLanguage } from '@parkota/kit';
import {
  CalendarDays,
  Cloud,
  FileSearch,
  Flag,
  MailWarning,
  MapPin,
  Presentation,
  Terminal,
  Users,
  type IconNode,
} from 'lucide';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { Art } from '../parts/art';
import { pathOf, type SiteEvent } from './schedule';

/** An event without a picture gets a mark from the words of its title. */
const MARKS: [RegExp, IconNode][] = [
  [/flag|ctf/i, Flag],
  [/phishing|awareness/i, MailWarning],
  [/forensic/i, FileSearch],
  [/table-?top/i, Users],
  [/cloud/i, Cloud],
  [/linux|workshop/i, Terminal],
];

export function EventPicture({ event, sizes }: { event: SiteEvent; sizes: string }): ReactNode {
  const mark = MARKS.find(([words]) => words.test(event.englishTitle ?? event.title))?.[1] ?? Presentation;
  return <Art picture={event.picture} sizes={sizes} icon={mark} palette={paletteAt(event.id)} />;
}

const TitleLink = styled.a`
  color: inherit;
  text-decoration: none;
  &:hover {
    text-decoration: underline;
  }
`;

export function EventLink({ event }: { event: SiteEvent }): ReactNode {
  return <TitleLink href={pathIn(event.language, pathOf(event))}>{event.title}</TitleLink>;
}

const Facts = styled.ul`
  display: flex;
  flex-wrap: wrap;
  gap: 4px 20px;
  font-weight: 600;
  li {
    display: flex;
    gap: 8px;
    overflow-wrap: anywhere;
  }
  svg {
    margin-top: 4px;
    color: var(--accent);
  }
`;

export function WhenAndWhere({ event: { date, time, location } }: { event: SiteEvent }): ReactNode {
  const language = useLanguage();
  return (
    <Facts>
      <li>
        <Icon icon={CalendarDays} size={18} />
        <time dateTime={time ? `${date}T${time}` : date}>
          {formatDay(date, language)}
          {time && `, ${formatTime(time, language)}`}
        </time>
      </li>
      <li>
        <Icon icon={MapPin} size={18} />
        {location}
      </li>
    </Facts>
  );
}

export const Description = styled.p`
  max-width: 62ch;
  color: var(--soft);
  white-space: pre-line;
`;
