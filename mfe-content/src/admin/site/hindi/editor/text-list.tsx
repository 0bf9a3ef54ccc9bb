import type { TranslationText } from '@parkota/api-contract';
import { isSame, type Data } from '@parkota/contract/documents';
import { useState, type ReactNode } from 'react';
import { Sheet } from '../../../shared/form/fields';
import { Fold } from '../../../shared/form/fold';
import { FormContext, useForm } from '../../../shared/form/form-context';
import { Hint } from '../../../shared/form/notes';
import { asText } from '../../../shared/form/schema';
import { Pills } from '../../../shared/ui/parts';
import { SearchBox } from '../../../shared/ui/search-box';
import { counted, formatNumber } from '../../../shared/ui/words';
import { TextRow } from './text-row';
import { sourceKey, stateOf } from './translation-subject';

/** With more texts than this, the parts of a list begin folded. */
const SHORT_LIST = 24;

interface View {
  name: string;
  label: string;
  holds: (text: TranslationText, data: Data) => boolean;
}

const ALL: View = { name: 'all', label: 'All', holds: () => true };
const VIEWS: View[] = [
  ALL,
  { name: 'missing', label: 'Untranslated', holds: (text, data) => stateOf(text, data) === 'missing' },
  {
    name: 'outdated',
    label: 'Changed in English',
    holds: (text, data) => stateOf(text, data) === 'outdated',
  },
  {
    name: 'model',
    label: 'By a model',
    holds: ({ key, text, isByModel }, data) => isByModel && isSame(data[key], text),
  },
];

interface Choice {
  view: View;
  words: string;
  /** What it held when it was made, so that a text does not leave while it is being written. Absent for all. */
  keys?: Set<string>;
}

function choiceOf(texts: TranslationText[], data: Data, view: View, words: string): Choice {
  if (view === ALL && !words) return { view, words };
  const plain = (text: string): string => text.normalize('NFKC').toLowerCase();
  const held = texts.filter(
    (text) =>
      view.holds(text, data) && plain(`${text.english}\n${asText(data[text.key])}`).includes(plain(words)),
  );
  return { view, words, keys: new Set(held.map(({ key }) => key)) };
}

/** Neighbours under one first label, such as "Curriculum". A text that is in no group has the title ''. */
function partsOf(texts: TranslationText[]): { title: string; texts: TranslationText[] }[] {
  const parts: ReturnType<typeof partsOf> = [];
  for (const text of texts) {
    const title = text.labels.length > 1 ? (text.labels[0] ?? '') : '';
    if (parts.at(-1)?.title !== title) parts.push({ title, texts: [] });
    parts.at(-1)?.texts.push(text);
  }
  return parts;
}

function summaryOf(texts: TranslationText[], data: Data): string {
  const count = (state: string): number => texts.filter((text) => stateOf(text, data) === state).length;
  const [missing, outdated] = [count('missing'), count('outdated')];
  return [
    counted(texts.length, 'text'),
    outdated && `${outdated} changed`,
    missing && `${missing} untranslated`,
  ]
    .filter(Boolean)
    .join(' · ');
}

/** Each English text beside its Hindi. The address's `show` names the view to begin with. */
export function TextList({
  texts,
  postFormat,
}: {
  texts: TranslationText[];
  postFormat?: string;
}): ReactNode {
  const form = useForm();
  const { data, target } = form;
  const [{ view, words, keys }, setChoice] = useState(() => {
    const asked = new URLSearchParams(location.search).get('show');
    return choiceOf(texts, data, VIEWS.find(({ name }) => name === asked) ?? ALL, '');
  });
  const [followed, setFollowed] = useState(target);
  if (target !== followed) {
    setFollowed(target);
    if (target && keys && !keys.has(target.path)) setChoice({ view: ALL, words: '' });
  }

  /** Whatever is written translates the English that stands beside it. */
  function change(key: string, value: unknown): void {
    form.change(key, value);
    form.change(sourceKey(key), asText(value).trim() && texts.find((text) => text.key === key)?.english);
  }

  const listed = texts.filter(({ key }) => keys?.has(key) ?? true);
  const views = VIEWS.map((one) => ({
    one,
    count: texts.filter((text) => one.holds(text, data)).length,
  })).filter(({ one, count }) => one === ALL || one === view || (count > 0 && count < texts.length));
  const rowOf = (text: TranslationText): ReactNode => (
    <TextRow
      key={text.key}
      {...{ text, postFormat }}
      label={text.labels.slice(text.labels.length > 1 ? 1 : 0).join(' › ')}
    />
  );
  return (
    <FormContext value={{ ...form, change }}>
      {texts.length > SHORT_LIST && (
        <SearchBox
          label="Find words, in either language"
          placeholder="Find words, in either language"
          words={words}
          onSearch={(typed) => setChoice(choiceOf(texts, data, view, typed))}
        />
      )}
      {views.length > 1 && (
        <Pills role="group" aria-label="Show">
          {views.map(({ one, count }) => (
            <button
              key={one.name}
              type="button"
              aria-current={one === view || undefined}
              onClick={() => setChoice(choiceOf(texts, data, one, words))}
            >
              {one.label} {formatNumber(count)}
            </button>
          ))}
        </Pills>
      )}
      <Sheet key={`${view.name} ${words}`}>
        {listed.length === 0 && (
          <Hint role="status">{words ? 'No text here has these words.' : 'There is none.'}</Hint>
        )}
        {partsOf(listed).flatMap(({ title, texts: inner }) =>
          title ? (
            <Fold
              key={`${inner[0]?.path.split('.')[0]}/`}
              path=""
              label={title}
              summary={summaryOf(inner, data)}
              holds={(path) => inner.some(({ key }) => key === path)}
              beginsOpen={listed.length <= SHORT_LIST}
            >
              {inner.map(rowOf)}
            </Fold>
          ) : (
            inner.map(rowOf)
          ),
        )}
      </Sheet>
    </FormContext>
  );
}
