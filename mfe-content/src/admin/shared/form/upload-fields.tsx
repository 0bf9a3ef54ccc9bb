import type { Picture } from '@parkota/api-contract';
import { FILE_RULES, ruleOfKind } from '@parkota/api-contract/rules/uploads';
import { isData } from '@parkota/contract/documents';
import { Stack } from '@parkota/kit';
import type { ReactNode } from 'react';
import { call } from '../api/call';
import { AltField } from '../upload/alt-field';
import { FileField } from '../upload/file-field';
import { useLibraryFile } from '../upload/library-file';
import { PictureField } from '../upload/picture-field';
import { ProgressBar } from '../upload/progress-bar';
import { useUpload } from '../upload/use-upload';
import { attach, attachedFile, attachStored, isAttachment, libraryKeyOf } from './attachments';
import { useField, useForm } from './form-context';
import { asData, asText, type FieldProps } from './schema';

export const isPicture = (value: unknown): value is Picture => isData(value) && Array.isArray(value.sources);

export function PictureUploadField({ schema, path }: FieldProps): ReactNode {
  const { value, set, error } = useField(path);
  return (
    <PictureField
      label={schema.title}
      hint={schema.description}
      error={error}
      value={isPicture(value) ? value : null}
      onChange={set}
      onBusyChange={useForm().setUploading}
    />
  );
}

/** A PDF or a video, which is uploaded as soon as it is chosen. */
export function FileUploadField({ schema, path }: FieldProps): ReactNode {
  const { value, set, error } = useField(path);
  const { accepts: kind = 'pdf' } = schema;
  const hold = ({ src, name }: { src: string; name: string }): void => set({ src, name });
  const upload = useUpload(
    (body, options) => call('POST /api/media/files', { body, ...options }),
    hold,
    useForm().setUploading,
  );
  const { src, name } = asData(value);
  const places = useLibraryFile(asText(src))?.usedIn.length ?? 0;
  const shared = `This file is used in ${places} places. To change it in all of them, replace it in the Library.`;
  return (
    <Stack $gap={10}>
      <FileField
        label={schema.title}
        hint={places > 1 ? shared : schema.description}
        rule={ruleOfKind(kind)}
        file={upload.file}
        onChange={upload.choose}
        onChooseStored={(file) => {
          upload.choose(null);
          hold(file);
        }}
        current={src ? { src: asText(src), name: asText(name), kind } : null}
        onRemoveCurrent={() => set(null)}
        error={upload.failure ?? error}
      />
      {upload.file && <ProgressBar share={upload.share} />}
    </Stack>
  );
}

/** A file that is sent with the save, as those of a post or a bulletin are. */
export function AttachmentField({ schema, path }: FieldProps): ReactNode {
  const { value, set, error } = useField(path);
  const saved = useForm().savedAt(path);
  const { rule = FILE_RULES.picture, isRequired } = schema;
  const held = isAttachment(value) ? value : undefined;
  return (
    <Stack $gap={10}>
      <FileField
        {...{ rule, error }}
        name={path}
        label={schema.title}
        hint={schema.description}
        file={attachedFile(value) ?? null}
        onChange={(file) => set(file ? attach(file, held?.alt) : saved)}
        onChooseStored={(file) => set(attachStored(file))}
        current={libraryKeyOf(held) ? held : held && isAttachment(saved) ? saved : null}
        onRemoveCurrent={isRequired ? undefined : () => set(null)}
      />
      {held?.kind === 'image' && <AltField value={held.alt} onChange={(alt) => set({ ...held, alt })} />}
    </Stack>
  );
}
