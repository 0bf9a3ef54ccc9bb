import type { ListItem } from '@parkota/api-contract';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import type { LeadFormProps } from '../form/lead-form';
import { LeadPopup } from '../form/lead-popup';
import { field, type LeadFormSpec } from '../form/spec';
import { ButtonLink } from '../parts/button';
import { SampleTag } from '../parts/tag';
import { useSite } from '../site';
import { formatDay } from '../text/dates';
import { media } from '../tokens';
import { fillWords, useWords } from '../words/words';
import { BATCH_WORDS } from './words';

export const BOOK_NOW_FORM: LeadFormSpec = {
  form: 'book-now',
  fields: [field('name', { name: 'fullName' }), field('email'), field('phone'), field('message')],
  submit: 'Send Message',
  messages: { success: 'Message sent!', failure: 'Failed to send message.' },
};

const Row = styled.li`
  display: grid;
  grid-template-columns: 48px minmax(0, 1fr) fit-content(50%);
  align-items: center;
  gap: 8px 16px;
  padding-block: 18px;
  overflow-wrap: anywhere;
  border-top: 1px solid var(--line);
  &:last-child {
    border-bottom: 1px solid var(--line);
  }
  > time {
    color: var(--accent);
    font-size: 13px;
    font-weight: 700;
    line-height: 1.35;
    letter-spacing: 0.1em;
    text-align: center;
    text-transform: uppercase;
  }
  > time b {
    display: block;
    color: var(--text);
    font: 700 32px/1 var(--font-heading);
    letter-spacing: -0.02em;
  }
  > time + div {
    grid-column: span 2;
  }
  > time + div p,
  > p {
    color: var(--soft);
  }
  > p {
    grid-column: 2;
  }
  ${media.medium} {
    grid-template-columns: 56px minmax(0, 1fr) fit-content(30%) fit-content(30%);
    column-gap: 24px;
    > time + div,
    > p {
      grid-column: auto;
    }
  }
`;

interface Booking {
  button?: string;
  formTitle?: string;
  /** In place of the usual form. Its `id` begins each batch's, so that a page may list one twice. */
  form?: LeadFormProps;
}

function Batch({
  batch,
  button,
  formTitle,
  form = { id: 'book', spec: BOOK_NOW_FORM },
}: { batch: ListItem<'batches'> } & Booking): ReactNode {
  const words = useWords(BATCH_WORDS);
  const { id, course, interest, date, seats, timing, mode, fee, sample } = batch;
  const { today, language } = useSite();
  const day = formatDay(date, language);
  const [, month = '', year = ''] = day.split(' ');
  const isThisYear = today.startsWith(year);
  const name = fillWords(words.name, { course, day });
  const topic = fillWords(BATCH_WORDS.words.name, {
    course: batch.englishTitle ?? course,
    day: formatDay(date),
  });
  const label = button ?? words.book;
  const details = [timing, mode, fee].filter(Boolean).join(' · ');
  return (
    <Row>
      <time dateTime={date}>
        <b>{date.slice(8)}</b> {language ? month : month.slice(0, 3)} {!isThisYear && year}
      </time>
      <div>
        <h3>
          {course} <SampleTag sample={sample} />
        </h3>
        {details && <p>{details}</p>}
      </div>
      <p>{seats}</p>
      <LeadPopup
        {...form}
        id={`${form.id}-${id}`}
        title={formTitle ?? words.form}
        lede={name}
        topic={topic}
        interests={[interest]}
      >
        {(opener) => (
          <ButtonLink $look="outline" aria-label={`${label}: ${name}`} {...opener}>
            {label}
          </ButtonLink>
        )}
      </LeadPopup>
    </Row>
  );
}

/** Upcoming batches. Each has a form of its own, so that its enquiry names it even without scripts. */
export function BatchList({ batches, ...booking }: { batches: ListItem<'batches'>[] } & Booking): ReactNode {
  return (
    <ul>
      {batches.map((batch) => (
        <Batch key={batch.id} batch={batch} {...booking} />
      ))}
    </ul>
  );
}
