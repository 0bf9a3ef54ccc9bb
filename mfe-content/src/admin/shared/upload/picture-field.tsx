import type { Picture } from '@parkota/api-contract';
import { FILE_RULES, keyOfAddress } from '@parkota/api-contract/rules/uploads';
import { Stack } from '@parkota/kit';
import { type ReactNode } from 'react';
import { call } from '../api/call';
import { useRead } from '../api/queries';
import { AltField } from './alt-field';
import { FileField } from './file-field';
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

function useFileName(src: string | undefined): string {
  const key = (src && keyOfAddress(src)) ?? '';
  // The name is a courtesy: without it the field still works.
  const known = useRead('GET /api/media/{key}', { params: { key }, enabled: key !== '' }).data;
  return known && known.src === src ? known.name : 'picture';
}

/** Uploads a picture as soon as it is chosen, and asks for its alt text. */
export function PictureField({
  label,
  value,
  onChange,
  onBusyChange,
  hint,
  error,
}: PictureFieldProps): ReactNode {
  const name = useFileName(value?.src);
  const { file, share, failure, choose } = useUpload(
    (body, options) => call('POST /api/media', { body, ...options }),
    ({ picture }) => onChange({ ...picture, alt: value?.alt ?? '' }),
    onBusyChange,
  );

  return (
    <Stack $gap={10}>
      <FileField
        {...{ label, hint, file }}
        rule={FILE_RULES.picture}
        onChange={choose}
        current={value && { name, kind: 'image', src: value.sources[0]?.src ?? value.src }}
        onRemoveCurrent={() => onChange(null)}
        error={failure ?? error}
      />
      {file && <ProgressBar share={share} />}
      {value && <AltField value={value.alt} onChange={(alt) => onChange({ ...value, alt })} />}
    </Stack>
  );
}
