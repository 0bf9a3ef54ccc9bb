import type { Picture } from '@parkota/api-contract';
import { FILE_RULES, keyOfAddress, MAX_ALT_LENGTH } from '@parkota/api-contract/rules/uploads';
import { Stack, TextField } from '@parkota/kit';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { asApiError } from '../api/call';
import { useRead } from '../api/queries';
import { FileField } from './file-field';
import { ProgressBar } from './progress-bar';
import { uploadPicture } from './upload-picture';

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
  return known && known.picture.src === src ? known.name : 'picture';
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
  const [file, setFile] = useState<File | null>(null);
  const [share, setShare] = useState(0);
  const [failure, setFailure] = useState<string>();
  const name = useFileName(value?.src);

  const accept = useEffectEvent((picture: Picture) => onChange({ ...picture, alt: value?.alt ?? '' }));
  const setBusy = useEffectEvent((isBusy: boolean) => onBusyChange?.(isBusy));
  useEffect(() => {
    if (!file) return undefined;
    const stop = new AbortController();
    const { signal } = stop;
    setBusy(true);
    void uploadPicture(file, { signal, onProgress: setShare })
      .then(({ picture }) => signal.aborted || accept(picture))
      .catch((cause: unknown) => signal.aborted || setFailure(asApiError(cause).message))
      .finally(() => signal.aborted || setFile(null));
    return () => {
      stop.abort();
      setBusy(false);
    };
  }, [file]);

  return (
    <Stack $gap={10}>
      <FileField
        {...{ label, hint, file }}
        rule={FILE_RULES.picture}
        onChange={(chosen) => {
          setFailure(undefined);
          setFile(chosen);
        }}
        current={value && { name, kind: 'image', src: value.sources[0]?.src ?? value.src }}
        onRemoveCurrent={() => onChange(null)}
        error={failure ?? error}
      />
      {file && <ProgressBar share={share} />}
      {value && (
        <TextField
          label="Alt text"
          hint="What the picture shows, for people who cannot see it."
          maxLength={MAX_ALT_LENGTH}
          value={value.alt}
          onChange={({ target }) => onChange({ ...value, alt: target.value })}
        />
      )}
    </Stack>
  );
}
