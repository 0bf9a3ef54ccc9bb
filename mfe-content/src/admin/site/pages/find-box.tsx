import { cutText, Stack } from '@parkota/kit';
import type { Data } from '@parkota/contract/documents';
import { useState, type ReactNode } from 'react';
import { Hint } from '../../shared/form/notes';
import type { FormField } from '../../shared/form/schema';
import { trailOf } from '../../shared/form/summary';
import { SearchBox } from '../../shared/ui/search-box';
import { Menu } from '../../shared/ui/menu';
import { findWords } from './find-words';

const MOST_SHOWN = 8;

interface FindBoxProps {
  schema: FormField;
  data: Data;
  goTo: (path: string) => void;
}

/** Leads to a sentence in a long form, whose parts are folded. */
export function FindBox({ schema, data, goTo }: FindBoxProps): ReactNode {
  const [words, setWords] = useState('');
  const entries = findWords(schema, data, words)
    .slice(0, MOST_SHOWN)
    .map(({ path, text }) => ({
      label: trailOf(schema, data, path),
      hint: cutText(text, 90),
      act() {
        setWords('');
        goTo(path);
      },
    }));
  return (
    <Stack $gap={4}>
      <SearchBox
        label="Find words in this page"
        placeholder="Find words in this page"
        words={words}
        onSearch={setWords}
      />
      {words &&
        (entries.length > 0 ? (
          <Menu entries={entries} />
        ) : (
          <Hint role="status">No field has these words.</Hint>
        ))}
    </Stack>
  );
}
