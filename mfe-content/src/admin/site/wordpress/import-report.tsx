import type { WordpressReport } from '@parkota/api-contract';
import { Button, Tag } from '@parkota/kit';
import { useState, type ReactNode } from 'react';
import styled from 'styled-components';
import { readable } from '../redirects/readable';
import { counted } from '../../shared/ui/words';

const SHOWN_AT_ONCE = 200;

const Part = styled.details`
  padding: 0 16px;
  border: 1px solid var(--line);
  border-radius: var(--radius-card);
  background: #fff;
  overflow-wrap: anywhere;
  summary {
    display: list-item;
    padding-block: 12px;
    list-style: revert;
    font-weight: 600;
  }
  li,
  > p {
    padding-block: 10px;
    border-top: 1px solid var(--line);
  }
  ul {
    max-height: 420px;
    overflow-y: auto;
  }
  small {
    display: block;
    color: var(--soft);
    font-size: 14px;
  }
  small + small {
    margin-top: 6px;
  }
`;

function Listed({
  title,
  lede,
  lines,
}: {
  title: string;
  lede?: string;
  lines: [main: ReactNode, ...details: string[]][];
}): ReactNode {
  const [shown, setShown] = useState(SHOWN_AT_ONCE);
  if (lines.length === 0) return null;
  return (
    <Part open>
      <summary>
        {title}: {lines.length.toLocaleString('en')}
      </summary>
      {lede && <p>{lede}</p>}
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, so the keyboard must reach it */}
      <ul aria-label={title} tabIndex={0}>
        {lines.slice(0, shown).map(([main, ...details], index) => (
          <li key={index}>
            {main}
            {details.map((detail) => (
              <small key={detail}>{detail}</small>
            ))}
          </li>
        ))}
        {lines.length > shown && (
          <li>
            <Button $look="quiet" onClick={() => setShown(shown + SHOWN_AT_ONCE)}>
              Show more
            </Button>
          </li>
        )}
      </ul>
    </Part>
  );
}

/** "3 posts, 1 page, 4 redirects and 2 files" */
export function summaryOf({ items, redirects, files }: WordpressReport): string {
  const countOf = (wanted: string): string =>
    counted(items.filter(({ type }) => type === wanted).length, wanted);
  return `${countOf('post')}, ${countOf('page')}, ${counted(redirects, 'redirect')} and ${counted(files, 'file')}`;
}

export function ImportReport({ report }: { report: WordpressReport }): ReactNode {
  const { items, skipped, completed, rejected, missing, tooLarge, notes } = report;
  const notesOf = new Map<string, string[]>();
  for (const { title, message } of notes) notesOf.set(title, [...new Set(notesOf.get(title)).add(message)]);
  return (
    <>
      {skipped > 0 && (
        <p>
          Imported before, and not added again: {skipped.toLocaleString('en')}.
          {completed > 0 && ` Of these, ${completed} get the pictures that they lacked.`}
        </p>
      )}
      <Listed title="Left out" lines={rejected.map(({ title, message }) => [title, message])} />
      <Listed
        title="Files that are missing"
        lede="A missing picture shows as a link to its old address. Import again with a ZIP that has it, and its post or page gets it."
        lines={missing.map((address) => [readable(address)])}
      />
      <Listed
        title="Files that are too large"
        lede="Each stays a link to its old address. Put a smaller copy into the ZIP under the same name, and import again."
        lines={tooLarge.map(({ address, message }) => [readable(address), message])}
      />
      <Listed
        title="Worth a look"
        lede="The words, links and tables of each post and page were compared before and after. All of them take this site’s fonts, colours and layout."
        lines={Array.from(notesOf, ([title, messages]) => [title, ...messages])}
      />
      <Listed
        title="Posts and pages"
        lines={items.map(({ title, type, status, path }) => [
          <>
            {title}{' '}
            {status !== 'published' && (
              <Tag>{type === 'page' ? 'Draft page' : status === 'draft' ? 'Draft' : 'Scheduled'}</Tag>
            )}
          </>,
          path,
        ])}
      />
    </>
  );
}
