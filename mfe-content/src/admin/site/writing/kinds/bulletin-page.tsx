import type { Bulletin } from '@parkota/api-contract';
import { FILE_RULES } from '@parkota/api-contract/rules/uploads';
import { ITEM_FIELDS } from '@parkota/api-contract/rules/item-fields';
import { Actions } from '@parkota/kit';
import type { ReactNode } from 'react';
import { PdfLink } from '../../../../bulletins/pdf-link';
import { PlainText } from '../../../../items/article';
import { call } from '../../../shared/api/call';
import { isAttachment } from '../../../shared/form/attachments';
import { asText } from '../../../shared/form/schema';
import { defineItemPage } from '../item-page';
import { attachment, thumbnailField, thumbnailOf, type ItemSpec, type PreviewProps } from './item-spec';
import { ArticlePreview } from './previews';

function Preview(props: PreviewProps): ReactNode {
  const { description, pdf } = props.data;
  return (
    <ArticlePreview {...props}>
      <PlainText>{asText(description)}</PlainText>
      <Actions>{isAttachment(pdf) && <PdfLink href={pdf.src} />}</Actions>
    </ArticlePreview>
  );
}

const SAVING = { submitting: 'Saving...', failed: 'Failed to save bulletin' };

export const BULLETIN_SPEC: ItemSpec<Bulletin> = {
  kind: 'bulletins',
  fields: {
    title: ITEM_FIELDS.title,
    description: ITEM_FIELDS.description,
    author: ITEM_FIELDS.author,
    thumbnail: thumbnailField('Thumbnail'),
    pdf: attachment('PDF', FILE_RULES.bulletinPdf, {
      isRequired: true,
      description:
        'Required. It keeps its name. If you replace it, links that were shared lead to the new one.',
    }),
  },
  filesOf: (bulletin) => ({
    thumbnail: thumbnailOf(bulletin),
    pdf: { kind: 'pdf', src: bulletin.pdfPath, name: bulletin.fileName, alt: '' },
  }),
  read: (id) => call('GET /api/bulletins/{id}', { params: { id } }),
  send: (id, given) =>
    id ? call('PUT /api/bulletins/{id}', { ...given, params: { id } }) : call('POST /api/bulletins', given),
  creating: { ...SAVING, title: 'New Bulletin', submit: 'Upload Bulletin' },
  editing: { ...SAVING, title: 'Edit Bulletin', submit: 'Update Bulletin' },
  loading: 'Loading...',
  loadFailed: 'Failed to load bulletin',
  Preview,
};

export const page = defineItemPage(BULLETIN_SPEC);
