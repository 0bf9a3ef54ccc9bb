import type { LibraryFile } from '@parkota/api-contract';
import type { FileKind } from '@parkota/api-contract/rules/uploads';
import { Actions, Button, Stack } from '@parkota/kit';
import { useRef, useState, type ReactNode } from 'react';
import styled from 'styled-components';
import { useRead } from '../api/queries';
import { Pills } from '../ui/parts';
import { SearchBox } from '../ui/search-box';
import { Empty, Loaded } from '../ui/states';
import { counted } from '../ui/words';
import { FileFace, measureOf } from './library-file';

const PER_PAGE = 48;
const PLURALS: Record<FileKind, string> = { image: 'Pictures', pdf: 'PDFs', video: 'Videos' };

const Filters = styled(Actions)`
  scroll-margin-top: 80px;
  > :first-child {
    flex-basis: 240px;
  }
`;

const Tiles = styled.ul`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(clamp(120px, 14vw, 190px), 1fr));
  gap: 12px;
  margin: 0;
  padding: 0;
  list-style: none;
  button {
    display: flex;
    flex-direction: column;
    gap: 2px;
    width: 100%;
    height: 100%;
    padding: 6px 6px 10px;
    border: 1px solid var(--line);
    border-radius: var(--radius-control);
    background: #fff;
    color: var(--ink);
    font-size: 14px;
    line-height: 1.35;
    text-align: start;
  }
  button:hover {
    border-color: var(--sandstone);
  }
  b {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    margin: 6px 4px 0;
    overflow: hidden;
    overflow-wrap: anywhere;
  }
  small {
    margin: 0 4px;
    color: var(--soft);
    font-size: 13px;
  }
`;

function usageOf({ usedIn }: LibraryFile): string {
  if (usedIn.length === 0) return 'Not used';
  return usedIn.every(({ state }) => state === 'bin')
    ? 'Used only in the bin'
    : `Used in ${counted(usedIn.length, 'place')}`;
}

interface LibraryBrowserProps {
  kinds: readonly FileKind[];
  onOpen: (file: LibraryFile) => void;
}

/** The library's files of some kinds, newest first, with a search. */
export function LibraryBrowser({ kinds, onOpen }: LibraryBrowserProps): ReactNode {
  const [{ q, only }, setFilter] = useState<{ q: string; only?: FileKind }>({ q: '' });
  // The cursor of each page from the second to the one that is shown.
  const [cursors, setCursors] = useState<string[]>([]);
  const top = useRef<HTMLDivElement>(null);
  const query = useRead('GET /api/media', {
    query: { q, kind: only ? [only] : [...kinds], cursor: cursors.at(-1), limit: PER_PAGE },
  });
  const next = query.data?.next;

  function filter(words: string, kind: FileKind | undefined): void {
    setFilter({ q: words, only: kind });
    setCursors([]);
  }
  function turnTo(pages: string[]): void {
    if (query.isPlaceholderData) return;
    setCursors(pages);
    top.current?.scrollIntoView();
  }

  return (
    <Stack>
      {/* In an editor's dialog, Enter would send the editor's own form. */}
      <Filters
        ref={top}
        onKeyDown={(event) =>
          event.key === 'Enter' && event.target instanceof HTMLInputElement && event.preventDefault()
        }
      >
        <SearchBox
          label="Search the library"
          placeholder="Name or alt text"
          words={q}
          onSearch={(words) => filter(words, only)}
        />
        {kinds.length > 1 && (
          <Pills role="group" aria-label="Kind of file">
            {[undefined, ...kinds].map((kind) => (
              <button
                key={kind ?? 'all'}
                type="button"
                aria-current={kind === only || undefined}
                onClick={() => filter(q, kind)}
              >
                {kind ? PLURALS[kind] : 'All'}
              </button>
            ))}
          </Pills>
        )}
      </Filters>
      <Loaded query={query}>
        {({ items }) =>
          items.length === 0 ? (
            <Empty role="status">
              {q ? 'No file has these words in its name or alt text.' : 'No files here yet.'}
            </Empty>
          ) : (
            <Tiles aria-label="Files">
              {items.map((file) => (
                <li key={file.key}>
                  <button type="button" onClick={() => onOpen(file)}>
                    <FileFace file={file} width={320} />
                    <b>{file.name}</b>
                    <small>{measureOf(file)}</small>
                    <small>{usageOf(file)}</small>
                  </button>
                </li>
              ))}
            </Tiles>
          )
        }
      </Loaded>
      {(next || cursors.length > 0) && (
        <Actions>
          <Button
            $look="outline"
            disabled={cursors.length === 0}
            onClick={() => turnTo(cursors.slice(0, -1))}
          >
            Newer
          </Button>
          <Button $look="outline" disabled={!next} onClick={() => next && turnTo([...cursors, next])}>
            Older
          </Button>
        </Actions>
      )}
    </Stack>
  );
}
