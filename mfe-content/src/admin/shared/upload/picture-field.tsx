import type { Picture } from '@parkota/api-contract';
import { FILE_RULES } from '@parkota/api-contract/rules/uploads';
import { Stack } from '@parkota/kit';
import { type ReactNode } from 'react';
import { call } from '../api/call';
import { AltField } from './alt-field';
import { FileField } from './file-field';
import { useLibraryFile } from './library-file';
import { ProgressBar } from './progress-bar';
import { useUpload } from './use-upload';

interface PictureFieldProps {
  label: string;
  value: Picture | null;
  onChange: (picture: Picture | null) => void;
  /** A form should not be saved while its picture is on its way. */
  onBusyChange?: (isBusy: boolean) => void;
  hint?: string;
  error?: string;
}

/** Takes a picture from the library, or uploads one as soon as it is chosen, and asks for its alt text. */
export function PictureField({
  label,
  value,
  onChange,
  onBusyChange,
  hint,
  error,
}: PictureFieldProps): ReactNode {
  // The name is a courtesy: without it the field still works.
  const name = useLibraryFile(value?.src)?.name ?? 'picture';
  const { file, share, failure, choose } = useUpload(
    (body, options) => call('POST /api/media', { body, ...options }),
    ({ picture }) => onChange({ ...picture, alt: picture.alt || (value?.alt ?? '') }),
    onBusyChange,
  );

  return (
    <Stack $gap={10}>
      <FileField
        {...{ label, hint, file }}
        rule={FILE_RULES.picture}
        onChange={choose}
        onChooseStored={({ picture }) => {
          choose(null);
          onChange(picture ?? null);
        }}
        current={value && { name, kind: 'image', src: value.sources[0]?.src ?? value.src }}
        onRemoveCurrent={() => onChange(null)}
        error={failure ?? error}
      />
      {file && <ProgressBar share={share} />}
      {value && <AltField value={value.alt} onChange={(alt) => onChange({ ...value, alt })} />}
    </Stack>
  );
}
