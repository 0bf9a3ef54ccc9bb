import type { TranslationText } from '@parkota/api-contract';
import { Icon, Stack, Tag, TextArea, visuallyHidden } from '@parkota/kit';
import { Check, Copy } from 'lucide';
import { useRef, type ReactNode } from 'react';
import styled from 'styled-components';
import { useField, useForm } from '../../../shared/form/form-context';
import { MarkdownField } from '../../../shared/form/markdown-field';
import { Fault, Hint } from '../../../shared/form/notes';
import { asText, type FieldProps, type FormField } from '../../../shared/form/schema';
import { useText } from '../../../shared/form/text-fields';
import { TextButton } from '../../../shared/ui/parts';
import { formatNumber } from '../../../shared/ui/words';
import { WarmTag } from '../hindi-tags';
import { EnglishText } from './english-text';
import { sourceKey, stateOf } from './translation-subject';

/** About as many characters as a line holds on a phone. */
const LINE_LENGTH = 32;

const Row = styled(Stack)`
  position: relative;
  gap: 4px;
  > p:first-child {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
    min-height: 24px;
    font-size: 14px;
    line-height: 1.3;
    > span {
      flex: none;
    }
  }
  /* The row's head says the same. */
  label {
    ${visuallyHidden}
  }
  && textarea {
    line-height: 1.6;
  }
  && textarea[data-plain] {
    min-height: 44px;
  }
`;

const Sides = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 220px), 1fr));
  gap: 6px 8px;
  &[data-long='true'] {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 340px), 1fr));
  }
`;

/** A line wraps too, so that all of it can be read against the English. */
function PlainField({
  text: { english, fallback },
  ...field
}: FieldProps & { text: TranslationText }): ReactNode {
  const control = useText(field);
  const { set } = useField(field.path);
  const isLine = field.schema.widget === 'text';
  return (
    <TextArea
      {...control}
      lang="hi"
      rows={Math.min(12, Math.ceil(english.length / LINE_LENGTH))}
      placeholder={fallback}
      data-plain
      data-line={isLine || undefined}
      onChange={(event) =>
        isLine && event.target.value.includes('\n')
          ? set(event.target.value.replace(/\s*\n\s*/g, ' '))
          : control.onChange(event)
      }
    />
  );
}

interface TextRowProps {
  text: TranslationText;
  label: string;
  /** It is the body of a post, and so written as the English is. */
  postFormat?: string;
}

export function TextRow({ text, label, postFormat }: TextRowProps): ReactNode {
  const { key, english, widget, maxLength, labels } = text;
  const { data, change, faults } = useForm();
  const row = useRef<HTMLDivElement>(null);
  const state = stateOf(text, data);
  const hindi = asText(data[key]);
  const schema: FormField = { widget, type: 'string', title: `${label} in Hindi` };
  const excess = hindi.trim().length - maxLength;

  /** The button goes once it is pressed, so the focus needs another place. */
  function put(words: string): void {
    change(key, words);
    row.current?.focus({ preventScroll: true });
  }

  return (
    <Row ref={row} role="group" aria-label={labels.join(' › ')} tabIndex={-1} data-path={key}>
      <p>
        <b>{label}</b>
        {state === 'outdated' && <WarmTag>Changed in English</WarmTag>}
        {state === 'missing' && <Tag>Untranslated</Tag>}
      </p>
      <Sides data-long={widget === 'richText'}>
        <EnglishText
          english={english}
          was={state === 'outdated' ? asText(data[sourceKey(key)]) : undefined}
        />
        {widget === 'richText' ? (
          <MarkdownField
            {...{ schema }}
            path={key}
            lang="hi"
            isPlain={postFormat === 'text'}
            takesPictures={Boolean(postFormat)}
          />
        ) : (
          <PlainField {...{ schema, text }} path={key} />
        )}
      </Sides>
      {excess > 0 && !faults[key] && (
        <Fault>
          This is too long by {formatNumber(excess)}. It may have {formatNumber(maxLength)} characters.
        </Fault>
      )}
      {!hindi && text.fallback && (
        <Hint>The site writes this one by itself. Type to say it differently.</Hint>
      )}
      {state === 'outdated' && text.isWithheld && (
        <Hint>The meaning may have changed, so the Hindi page shows the English here.</Hint>
      )}
      {state !== 'translated' && (
        <div>
          <TextButton onClick={() => put(state === 'outdated' ? hindi : english)}>
            <Icon icon={state === 'outdated' ? Check : Copy} size={18} />
            {state === 'outdated' ? 'It is still right' : 'Copy the English'}
          </TextButton>
        </div>
      )}
    </Row>
  );
}
