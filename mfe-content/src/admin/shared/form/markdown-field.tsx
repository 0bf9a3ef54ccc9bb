import { markdownLink } from '@parkota/api-contract/rules/uploads';
import { Actions, Icon, IconButton, Stack, TextArea } from '@parkota/kit';
import { Bold, Code, Heading2, ImagePlus, Link, List, Paperclip } from 'lucide';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import styled from 'styled-components';
import { DeadLinks } from './dead-links';
import { LibraryDialog } from '../upload/library-dialog';
import { useField } from './form-context';
import { PictureDialog } from './picture-dialog';
import type { FieldProps } from './schema';
import { useText } from './text-fields';

/** Each puts its marks around the selection, or around `example` when there is none. */
const TOOLS = [
  { label: 'Heading', icon: Heading2, before: '\n\n## ', example: 'Heading', after: '\n\n' },
  { label: 'Bold', icon: Bold, before: '**', example: 'bold words', after: '**' },
  { label: 'Link', icon: Link, before: '[', example: 'words of the link', after: '](https://)' },
  { label: 'List', icon: List, before: '\n- ', example: 'First point', after: '\n' },
  { label: 'Code', icon: Code, before: '\n\n```\n', example: 'command', after: '\n```\n\n' },
];

const Box = styled(Stack)`
  gap: 4px;
  && textarea {
    min-height: calc(8lh + 18px);
  }
`;

const Tools = styled(Actions)`
  gap: 0;
  border-radius: var(--radius-control);
  background: var(--sand);
`;

interface MarkdownFieldProps extends FieldProps {
  /** Leaves out the marks, for text that is shown as it is typed. */
  isPlain?: boolean;
  takesPictures?: boolean;
  lang?: string;
}

export function MarkdownField({ isPlain, takesPictures, lang, ...field }: MarkdownFieldProps): ReactNode {
  const text = useText(field, isPlain ? undefined : '-');
  const { set } = useField(field.path);
  const area = useRef<HTMLTextAreaElement>(null);
  const [choosing, setChoosing] = useState<'picture' | 'file'>();
  const [insertions, setInsertions] = useState(0);
  // The dialog hands the focus back to its button as it closes, so this comes after that.
  useEffect(() => {
    const timer = insertions > 0 ? setTimeout(() => area.current?.focus()) : undefined;
    return () => clearTimeout(timer);
  }, [insertions]);

  function mark({ before, example, after }: (typeof TOOLS)[number]): void {
    const input = area.current;
    if (!input) return;
    const { selectionStart: start, selectionEnd: end, value } = input;
    const words = value.slice(start, end) || example;
    input.setRangeText(before + words + after);
    set(input.value);
    input.setSelectionRange(start + before.length, start + before.length + words.length);
    input.focus();
  }

  function insert(marks: string): void {
    const input = area.current;
    if (!input) return;
    input.setRangeText(marks, input.selectionEnd, input.selectionEnd, 'end');
    set(input.value);
    setChoosing(undefined);
    setInsertions(insertions + 1);
  }

  return (
    <Box>
      <TextArea {...text} ref={area} lang={lang} rows={8} />
      {!isPlain && !text.error && <DeadLinks markdown={text.value} />}
      {!isPlain && (
        <Tools role="group" aria-label="Markdown marks">
          {TOOLS.map((tool) => (
            <IconButton
              key={tool.label}
              aria-label={tool.label}
              title={tool.label}
              onClick={() => mark(tool)}
            >
              <Icon icon={tool.icon} />
            </IconButton>
          ))}
          {takesPictures && (
            <IconButton
              aria-label="Add a picture"
              title="Add a picture"
              onClick={() => setChoosing('picture')}
            >
              <Icon icon={ImagePlus} />
            </IconButton>
          )}
          {takesPictures && (
            <IconButton
              aria-label="Insert a file from the library"
              title="Insert a file from the library"
              onClick={() => setChoosing('file')}
            >
              <Icon icon={Paperclip} />
            </IconButton>
          )}
        </Tools>
      )}
      {choosing === 'picture' && (
        <PictureDialog
          onInsert={({ alt, src }) => insert(`\n\n!${markdownLink(alt, src)}\n\n`)}
          onClose={() => setChoosing(undefined)}
        />
      )}
      {choosing === 'file' && (
        <LibraryDialog
          kinds={['pdf', 'video']}
          onChoose={({ name, src }) => insert(markdownLink(name, src))}
          onClose={() => setChoosing(undefined)}
        />
      )}
    </Box>
  );
}
