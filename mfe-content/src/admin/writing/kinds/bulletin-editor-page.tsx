import type { Bulletin } from '@parkota/api-contract';
import { FILE_RULES } from '@parkota/api-contract/rules/uploads';
import { Actions, TextArea, TextField } from '@parkota/kit';
import type { ReactNode } from 'react';
import { PdfLink } from '../../../bulletins/pdf-link';
import { PlainText } from '../../../items/article';
import { FileField } from '../../upload/file-field';
import { call } from '../../api/call';
import { defineEditorPage } from '../editor/define-editor';
import { fileOf, inputOf, ThumbnailField } from '../editor/fields';
import { ArticlePreview, useLocalAddress } from '../editor/preview';
import type { FormProps } from '../editor/spec';

function Fields({ form }: FormProps<Bulletin>): ReactNode {
  const { stored } = form;
  return (
    <>
      <TextField {...inputOf(form, 'title')} label="Title" required />
      <TextArea {...inputOf(form, 'description')} label="Description" required />
      <TextField {...inputOf(form, 'author')} label="Author" required />
      <ThumbnailField form={form} label="Thumbnail" />
      <FileField
        {...fileOf(form, 'pdf')}
        label="PDF"
        rule={FILE_RULES.bulletinPdf}
        current={stored && { kind: 'pdf', name: stored.fileName, src: stored.pdfPath }}
        hint={stored ? 'The current file stays unless you choose another.' : 'Required. It keeps its name.'}
      />
    </>
  );
}

function Preview({ form }: FormProps<Bulletin>): ReactNode {
  const pdfPath = useLocalAddress(form.files.pdf) ?? form.stored?.pdfPath;
  return (
    <ArticlePreview form={form}>
      <PlainText>{form.values.description}</PlainText>
      <Actions>{pdfPath && <PdfLink href={pdfPath} />}</Actions>
    </ArticlePreview>
  );
}

const SAVING = { submitting: 'Saving...', failed: 'Failed to save bulletin' };

export const page = defineEditorPage<Bulletin>({
  kind: 'bulletins',
  read: (id) => call('GET /api/bulletins/{id}', { params: { id } }),
  send: (id, given) =>
    id === undefined
      ? call('POST /api/bulletins', given)
      : call('PUT /api/bulletins/{id}', { ...given, params: { id } }),
  creating: { ...SAVING, title: 'New Bulletin', submit: 'Upload Bulletin' },
  editing: { ...SAVING, title: 'Edit Bulletin', submit: 'Update Bulletin' },
  loading: 'Loading...',
  loadFailed: 'Failed to load bulletin',
  requiredFile: { name: 'pdf', rule: FILE_RULES.bulletinPdf },
  valuesOf: (bulletin) => ({
    title: bulletin?.title ?? '',
    description: bulletin?.description ?? '',
    author: bulletin?.author ?? '',
    thumbnailAlt: bulletin?.picture?.alt ?? '',
  }),
  Fields,
  Preview,
});
