import type { Topic } from '@parkota/api-contract';
import { FILE_RULES } from '@parkota/api-contract/rules/uploads';
import { TextArea, TextField } from '@parkota/kit';
import type { ReactNode } from 'react';
import { Slide } from '../../../bulletins/slide';
import { FileField } from '../../upload/file-field';
import { call } from '../../api/call';
import { defineEditorPage } from '../editor/define-editor';
import { AltField, fileOf, inputOf } from '../editor/fields';
import { localPicture, useLocalAddress } from '../editor/preview';
import type { FormProps, ItemForm } from '../editor/spec';

function hasPicture({ files: { trendingMedia }, stored }: ItemForm<Topic>): boolean {
  return trendingMedia ? !trendingMedia.type.startsWith('video/') : stored?.mediaType === 'image';
}

function keptPdf({ values, stored }: ItemForm<Topic>): string | null {
  return values.removePdf ? null : (stored?.pdfPath ?? null);
}

function Fields({ form }: FormProps<Topic>): ReactNode {
  const { stored } = form;
  const pdfPath = keptPdf(form);
  return (
    <>
      <TextField {...inputOf(form, 'title')} label="Title" required />
      <TextArea {...inputOf(form, 'description')} label="Description" required />
      <TextField
        {...inputOf(form, 'order')}
        label="Display Order"
        type="number"
        min={0}
        hint="Lower numbers appear first in the carousel"
      />
      <FileField
        {...fileOf(form, 'trendingMedia')}
        label="Media file"
        rule={FILE_RULES.trendingMedia}
        current={stored && { kind: stored.mediaType, name: stored.mediaName, src: stored.mediaPath }}
        hint={`${stored ? '' : 'Required. '}A wide picture with its subject in the middle fits best.`}
      />
      {hasPicture(form) && <AltField form={form} name="mediaAlt" />}
      <FileField
        {...fileOf(form, 'pdf')}
        label="PDF"
        rule={FILE_RULES.trendingPdf}
        current={pdfPath ? { kind: 'pdf', name: stored?.fileName ?? '', src: pdfPath } : null}
        onRemoveCurrent={() => form.change({ removePdf: 'true' })}
        hint="Optional."
      />
    </>
  );
}

function Preview({ form }: FormProps<Topic>): ReactNode {
  const { stored, values, files } = form;
  const mediaPath = useLocalAddress(files.trendingMedia) ?? stored?.mediaPath ?? '';
  const topic = {
    title: values.title || 'Untitled',
    description: values.description ?? '',
    mediaPath,
    picture: hasPicture(form) ? localPicture(mediaPath, values.mediaAlt) : null,
    pdfPath: useLocalAddress(files.pdf) ?? keptPdf(form),
    sample: false,
  };
  return <Slide topic={topic} hasMedia={mediaPath !== ''} isPlaying={false} />;
}

const SAVING = { submitting: 'Saving...', failed: 'Failed to save trending topic' };

export const page = defineEditorPage<Topic>({
  kind: 'trending-topics',
  read: (id) => call('GET /api/trending-topics/{id}', { params: { id } }),
  send: (id, given) =>
    id === undefined
      ? call('POST /api/trending-topics', given)
      : call('PUT /api/trending-topics/{id}', { ...given, params: { id } }),
  creating: { ...SAVING, title: 'New Trending Topic', submit: 'Upload Trending Topic' },
  editing: { ...SAVING, title: 'Edit Trending Topic', submit: 'Update Trending Topic' },
  loading: 'Loading...',
  loadFailed: 'Failed to load trending topic',
  requiredFile: { name: 'trendingMedia', rule: FILE_RULES.trendingMedia },
  valuesOf: (topic) => ({
    title: topic?.title ?? '',
    description: topic?.description ?? '',
    order: String(topic?.order ?? 0),
    mediaAlt: topic?.picture?.alt ?? '',
  }),
  Fields,
  Preview,
});
