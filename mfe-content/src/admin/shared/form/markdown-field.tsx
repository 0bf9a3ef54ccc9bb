import type { Picture } from '@parkota/api-contract';
import { Actions, Icon, IconButton, Stack, TextArea } from '@parkota/kit';
import { Bold, Code, Heading2, ImagePlus, Link, List } from 'lucide';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import styled from 'styled-components';
import { DeadLinks } from './dead-links';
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
}

export function MarkdownField({ isPlain, takesPictures, ...field }: MarkdownFieldProps): ReactNode {
  const text = useText(field, isPlain ? undefined : '-');
  const { set } = useField(field.path);
  const area = useRef<HTMLTextAreaElement>(null);
  const [isChoosing, setIsChoosing] = useState(false);
  const [picture, setPicture] = useState<Picture>();
  // The dialog hands the focus back to its button as it closes, so this comes after that.
  useEffect(() => {
    const timer = picture && setTimeout(() => area.current?.focus());
    return () => clearTimeout(timer);
  }, [picture]);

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

  function insert(chosen: Picture): void {
    const input = area.current;
    if (!input) return;
    const marks = `\n\n![${chosen.alt.replace(/[[\]\\*_`]/g, '\\$&')}](${chosen.src})\n\n`;
    input.setRangeText(marks, input.selectionEnd, input.selectionEnd, 'end');
    set(input.value);
    setIsChoosing(false);
    setPicture(chosen);
  }

  return (
    <Box>
      <TextArea {...text} ref={area} rows={8} />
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
            <IconButton aria-label="Add a picture" title="Add a picture" onClick={() => setIsChoosing(true)}>
              <Icon icon={ImagePlus} />
            </IconButton>
          )}
        </Tools>
      )}
      {isChoosing && <PictureDialog onInsert={insert} onClose={() => setIsChoosing(false)} />}
    </Box>
  );
}
