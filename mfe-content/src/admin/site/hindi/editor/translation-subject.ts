// Between the form's data and a translation. The form has two fields for each text: its Hindi, and the English that
// this translates. So unsaved work and old versions know which English they were written for.
import type {
  Translation,
  TranslationChange,
  TranslationText,
  TranslationTexts,
} from '@parkota/api-contract';
import { isSame, type Data } from '@parkota/contract/documents';
import { group } from '@parkota/contract/fields';
import { call } from '../../../shared/api/call';
import type { Subject, Write } from '../../../shared/editor/editing';
import { asText, type FormField } from '../../../shared/form/schema';
import { isListName } from '../../lists/catalogue';
import { kindOf, paramsOf } from '../places';

export const sourceKey = (key: string): string => `${key}#english`;
export const isSourceKey = (name: string): boolean => name.endsWith(sourceKey(''));

export function dataOfTexts(texts: TranslationTexts['texts']): Data {
  return Object.fromEntries(
    texts.flatMap(({ key, text, english }) => [
      [key, text],
      [sourceKey(key), text && english],
    ]),
  );
}

const dataOf = ({ texts }: Translation): Data =>
  dataOfTexts(texts.map(({ key, text, english, was }) => ({ key, text, english: was ?? english })));

/** As the form has it now, saved or not. */
export function stateOf({ key, english, fallback }: TranslationText, data: Data): TranslationText['state'] {
  if (!asText(data[key]).trim()) return fallback ? 'translated' : 'missing';
  return isSame(data[sourceKey(key)], english) ? 'translated' : 'outdated';
}

function fieldsFor({ texts }: Translation): Record<string, FormField> {
  return Object.fromEntries(
    texts.flatMap(({ key, labels, widget }): [string, FormField][] => {
      const title = labels.join(' › ');
      return [
        [key, { widget, type: 'string', title, takesAlong: [sourceKey(key)] }],
        [sourceKey(key), { widget, type: 'string', title: `${title}, in English` }],
      ];
    }),
  );
}

function restore({ subject, id, group: list }: Translation): Promise<unknown> {
  if (subject === 'documents') return call('POST /api/documents/{id}/restore', { params: { id } });
  if (subject === 'lists' && isListName(list))
    return call('POST /api/lists/{list}/{id}/restore', { params: { list, id: Number(id) } });
  if (subject === 'lists' || subject === 'settings') return Promise.resolve();
  return call(`POST /api/${kindOf(subject)}/{id}/restore`, { params: { id: Number(id) } });
}

export function translationSubject(loaded: Translation): Subject<Translation> {
  const schema: FormField = group('Hindi', {});
  return {
    name: `hi/${loaded.subject}/${loaded.id}`,
    schema,
    dataOf(stored) {
      // The English can gain and lose texts while the form is open.
      schema.properties = fieldsFor(stored);
      return dataOf(stored);
    },
    read: () => call('GET /api/languages/{language}/{subject}/{id}', { params: paramsOf(loaded) }),
    restore,
    isUnfinished: ({ hasDraft, status }) => hasDraft && status !== 'hidden',
  };
}

/** A save of the English leaves the translation's version as it is. */
export const isNewer = (read: Translation, held: Translation): boolean =>
  read.version > held.version || (read.version === held.version && !isSame(read, held));

/** The texts that differ from what is stored. One that is untouched must stay outdated. */
export function changesIn(data: Data, stored: Translation): TranslationTexts['texts'] {
  const before = dataOf(stored);
  return stored.texts
    .filter(({ key }) => [key, sourceKey(key)].some((name) => !isSame(data[name], before[name])))
    .map(({ key }) => ({ key, text: asText(data[key]), english: asText(data[sourceKey(key)]) || undefined }));
}

export const writeWith =
  (change: Pick<TranslationChange, 'draft' | 'status'>): Write<Translation> =>
  (data, stored, key) =>
    call('PUT /api/languages/{language}/{subject}/{id}', {
      key,
      params: paramsOf(stored),
      body: {
        ...change,
        version: stored.version,
        // With texts, hiding would publish the draft too.
        texts: change.status === 'hidden' ? undefined : changesIn(data, stored),
      },
    });
