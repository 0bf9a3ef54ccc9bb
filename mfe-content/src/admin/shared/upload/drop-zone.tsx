import { MB, type FileKind, type FileRule } from '@parkota/api-contract/rules/uploads';
import { Icon } from '@parkota/kit';
import { Upload } from 'lucide';
import { useState, type ComponentProps, type ReactNode } from 'react';
import styled from 'styled-components';

const KINDS: Record<FileKind, { accept: string; noun: string }> = {
  image: { accept: 'image/*', noun: 'an image' },
  video: { accept: 'video/*', noun: 'a video' },
  pdf: { accept: 'application/pdf,.pdf', noun: 'a PDF' },
};

const Zone = styled.div`
  position: relative;
  display: flex;
  align-items: center;
  gap: 12px;
  min-height: 68px;
  padding: 10px 16px;
  border: 1.5px dashed #83879b;
  border-radius: var(--radius-control);
  background: #fff;
  line-height: 1.35;
  svg {
    flex: none;
    color: var(--sandstone);
  }
  small {
    display: block;
    color: var(--soft);
    font-size: 14px;
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    opacity: 0;
    cursor: pointer;
  }
  &:hover,
  &[data-over='true'] {
    border-color: var(--sandstone);
    background: var(--sand);
  }
  &:focus-within {
    outline: 2px solid var(--sandstone);
  }
  &:has([aria-invalid]) {
    border-color: #a1231a;
  }
`;

interface DropZoneProps extends ComponentProps<'input'> {
  rule: FileRule;
  words: string;
  /** Its limits, where the rule does not say them all. */
  takes?: string;
  /** Never with none. */
  onFiles: (files: [File, ...File[]]) => void;
}

/** A real file input covers it unseen, so a click, a drop and the keyboard all reach the same control. */
export function DropZone({ rule, words, takes, onFiles, ...input }: DropZoneProps): ReactNode {
  const [isOver, setIsOver] = useState(false);
  const kinds = rule.kinds.map((kind) => KINDS[kind]);
  return (
    <Zone data-over={isOver}>
      <Icon icon={Upload} size={24} />
      <div>
        {words}
        <small>
          {takes ?? `Takes ${kinds.map(({ noun }) => noun).join(' or ')} of up to ${rule.maxBytes / MB}MB`}
        </small>
      </div>
      <input
        {...input}
        type="file"
        title=""
        accept={kinds.map(({ accept }) => accept).join(',')}
        onDragEnter={() => setIsOver(true)}
        onDragLeave={() => setIsOver(false)}
        onDragOver={(event) => event.preventDefault()}
        onDrop={(event) => {
          // Left to itself, the input would ignore a file of the wrong kind without saying why.
          event.preventDefault();
          setIsOver(false);
          const [file, ...others] = event.dataTransfer.files;
          if (file) onFiles([file, ...others]);
        }}
        onChange={({ currentTarget }) => {
          const [file, ...others] = currentTarget.files ?? [];
          // Emptied, so that choosing the same file again is noticed.
          currentTarget.value = '';
          if (file) onFiles([file, ...others]);
        }}
      />
    </Zone>
  );
}
