import type { LibraryFile } from '@parkota/api-contract';
import { kindOfType, refusalOf, type FileKind, type FileRule } from '@parkota/api-contract/rules/uploads';
import { Icon, IconButton, Notice, Stack } from '@parkota/kit';
import { Images, X } from 'lucide';
import { useId, useState, type ReactNode } from 'react';
import styled from 'styled-components';
import { TextButton } from '../ui/parts';
import { DropZone } from './drop-zone';
import { FilePreview } from './file-preview';
import { LibraryDialog } from './library-dialog';

const Field = styled(Stack)`
  gap: 6px;
  > label {
    font-size: 14px;
    font-weight: 600;
  }
  > button {
    align-self: start;
    justify-self: start;
  }
  > p {
    color: var(--soft);
    font-size: 14px;
    line-height: 1.4;
  }
  > p[role='alert'] {
    color: #a1231a;
    font-weight: 600;
  }
`;

const Held = styled.div`
  display: flex;
  align-items: center;
  gap: 12px;
  padding: 6px;
  border: 1px solid var(--line);
  border-radius: var(--radius-control);
  background: #fff;
  p {
    flex: 1;
    min-width: 0;
    font-size: 15px;
    line-height: 1.35;
    overflow-wrap: anywhere;
  }
`;

interface FileFieldProps {
  label: string;
  /** The input's name. The input itself stays empty: append `file` to the FormData. */
  name?: string;
  /** One of FILE_RULES. A file that breaks it is refused beside the field, and the earlier choice stays. */
  rule: FileRule;
  /** The file that was chosen and is not yet saved. */
  file: File | null;
  onChange: (file: File | null) => void;
  /** Offers the library's files too. */
  onChooseStored?: (file: LibraryFile) => void;
  /** The stored file, when an item is being edited. */
  current?: { name: string; src: string; kind: FileKind } | null;
  /** Gives the stored file a Remove button. */
  onRemoveCurrent?: () => void;
  hint?: string;
  /** The form's or the API's own refusal, such as that a file is required. */
  error?: string;
}

export function FileField(props: FileFieldProps): ReactNode {
  const { label, name, rule, file, onChange, onChooseStored, current, onRemoveCurrent, hint, error } = props;
  const id = useId();
  const [refusal, setRefusal] = useState<string>();
  const [unplayable, setUnplayable] = useState<File | string>();
  const [isChoosing, setIsChoosing] = useState(false);
  const [stored, setStored] = useState<LibraryFile>();
  const fault = refusal ?? error;
  // A video that nothing uses yet may have no public address.
  const isHidden = stored && !stored.isServed && stored.src === current?.src;
  const source = file ?? (isHidden ? stored.previewSrc : current?.src);
  const remove = file ? () => onChange(null) : onRemoveCurrent;

  function choose(chosen: File): void {
    const reason = refusalOf(chosen, rule);
    setRefusal(reason);
    if (!reason) onChange(chosen);
  }

  function chooseStored(chosen: LibraryFile): void {
    const reason = chosen.bytes > rule.maxBytes ? rule.tooLarge : undefined;
    setRefusal(reason);
    setStored(chosen);
    if (!reason) onChooseStored?.(chosen);
  }

  return (
    <Field>
      <label id={`${id}-label`} htmlFor={id}>
        {label}
      </label>
      {source && (
        <Held>
          <FilePreview
            source={source}
            kind={file ? kindOfType(file.type) : current?.kind}
            onUnplayable={() => setUnplayable(source)}
          />
          <p role="status">
            {file && <b>Selected: {file.name}</b>}
            {file && current && <br />}
            {current && `Current: ${current.name}`}
          </p>
          {remove && (
            <IconButton
              aria-label={`Remove ${(file ?? current)?.name}`}
              onClick={() => {
                setRefusal(undefined);
                remove();
                document.getElementById(id)?.focus();
              }}
            >
              <Icon icon={X} />
            </IconButton>
          )}
        </Held>
      )}
      {source && source === unplayable && (
        <Notice tone="info">
          This browser cannot play this video, so many visitors will not see it either. Save it as MP4 (H.264)
          or WebM, and choose that file.
        </Notice>
      )}
      <DropZone
        {...{ id, name, rule }}
        words={source ? 'Click or drag to replace it' : 'Click to choose, or drag it here'}
        onFiles={([chosen]) => choose(chosen)}
        aria-invalid={fault ? true : undefined}
        aria-describedby={fault || hint ? `${id}-note` : undefined}
      />
      {(fault || hint) && (
        <p key={fault} id={`${id}-note`} role={fault ? 'alert' : undefined}>
          {fault ?? hint}
        </p>
      )}
      {onChooseStored && (
        <TextButton aria-describedby={`${id}-label`} onClick={() => setIsChoosing(true)}>
          <Icon icon={Images} /> Choose from the library
        </TextButton>
      )}
      {isChoosing && (
        <LibraryDialog kinds={rule.kinds} onChoose={chooseStored} onClose={() => setIsChoosing(false)} />
      )}
    </Field>
  );
}
