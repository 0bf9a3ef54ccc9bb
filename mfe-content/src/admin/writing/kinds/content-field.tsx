import type { Picture } from '@parkota/api-contract';
import { Actions, Icon, IconButton, Stack, TextArea } from '@parkota/kit';
import { Bold, Code, Heading2, ImagePlus, Link, List } from 'lucide';
import { useRef, useState, type ReactNode } from 'react';
import styled from 'styled-components';
import { Choices, inputOf } from '../editor/fields';
import type { FormProps } from '../editor/spec';
import { PictureDialog } from './picture-dialog';

/** What is put around the selection, or around `example` when there is none. */
interface Marks {
  before: string;
  example: string;
  after: string;
}

const TOOLS = [
  { label: 'Heading', icon: Heading2, before: '\n\n## ', example: 'Heading', after: '\n\n' },
  { label: 'Bold', icon: Bold, before: '**', example: 'bold words', after: '**' },
  { label: 'Link', icon: Link, before: '[', example: 'words of the link', after: '](https://)' },
  { label: 'List', icon: List, before: '\n- ', example: 'First point', after: '\n' },
  { label: 'Code', icon: Code, before: '\n\n```\n', example: 'command', after: '\n```\n\n' },
];

const Field = styled(Stack)`
  gap: 4px;
  /* It grows with the post, from its eight rows. */
  textarea {
    field-sizing: content;
    min-height: calc(11.2em + 18px);
    max-height: 70vh;
  }
`;

const Tools = styled(Actions)`
  gap: 0;
  border-radius: var(--radius-control);
  background: var(--sand);
`;

export function ContentField({ form }: FormProps): ReactNode {
  const area = useRef<HTMLTextAreaElement>(null);
  const [isChoosing, setIsChoosing] = useState(false);
  const isMarkdown = form.values.format === 'markdown';

  function insert({ before, example, after }: Marks): void {
    const input = area.current;
    if (!input) return;
    const { selectionStart: start, selectionEnd: end, value } = input;
    const words = value.slice(start, end) || example;
    input.setRangeText(before + words + after);
    form.change({ content: input.value });
    input.setSelectionRange(start + before.length, start + before.length + words.length);
    input.focus();
  }

  function insertPicture({ src, alt }: Picture): void {
    setIsChoosing(false);
    insert({ before: '', example: '', after: `\n\n![${alt.replace(/[[\]\\*_`]/g, '\\$&')}](${src})\n\n` });
  }

  return (
    <Field>
      <Choices
        form={form}
        name="format"
        legend="Written as"
        options={{ text: 'Plain text', markdown: 'Markdown' }}
      />
      {isMarkdown && (
        <Tools role="group" aria-label="Markdown marks">
          {TOOLS.map(({ label, icon, ...marks }) => (
            <IconButton key={label} aria-label={label} title={label} onClick={() => insert(marks)}>
              <Icon icon={icon} />
            </IconButton>
          ))}
          <IconButton aria-label="Add a picture" title="Add a picture" onClick={() => setIsChoosing(true)}>
            <Icon icon={ImagePlus} />
          </IconButton>
        </Tools>
      )}
      <TextArea
        {...inputOf(form, 'content')}
        ref={area}
        label="Content"
        rows={8}
        hint={
          isMarkdown
            ? 'The buttons add the marks for you, and Preview shows the result. HTML is shown as text.'
            : 'Shown as you type it, with its line breaks. Choose Markdown for headings, links and pictures.'
        }
        required
      />
      {isChoosing && <PictureDialog onInsert={insertPicture} onClose={() => setIsChoosing(false)} />}
    </Field>
  );
}
