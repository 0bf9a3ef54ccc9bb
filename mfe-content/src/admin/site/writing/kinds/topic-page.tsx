import type { Topic } from '@parkota/api-contract';
import { FILE_RULES } from '@parkota/api-contract/rules/uploads';
import { ITEM_FIELDS } from '@parkota/api-contract/rules/item-fields';
import type { ReactNode } from 'react';
import { Slide } from '../../../../bulletins/slide';
import { call } from '../../../shared/api/call';
import { asData, asText } from '../../../shared/form/schema';
import { defineItemPage } from '../item-page';
import { attachment, type ItemSpec, type PreviewProps } from './item-spec';
import { pictureOf } from './previews';

function Preview({ data: { title, description, trendingMedia, pdf } }: PreviewProps): ReactNode {
  const topic = {
    title: asText(title) || 'Untitled',
    description: asText(description),
    mediaPath: asText(asData(trendingMedia).src),
    picture: pictureOf(trendingMedia),
    pdfPath: asText(asData(pdf).src) || null,
    sample: false,
  };
  return (
    <Slide
      labels={{ trending: 'Trending', view: 'View PDF' }}
      topic={topic}
      hasMedia={topic.mediaPath !== ''}
      isPlaying={false}
    />
  );
}

const SAVING = { submitting: 'Saving...', failed: 'Failed to save trending topic' };

export const TOPIC_SPEC: ItemSpec<Topic> = {
  kind: 'trending-topics',
  fields: {
    title: ITEM_FIELDS.title,
    description: ITEM_FIELDS.description,
    order: ITEM_FIELDS.order,
    trendingMedia: attachment('Media file', FILE_RULES.trendingMedia, {
      isRequired: true,
      altAs: 'mediaAlt',
      description: 'Required. A wide picture with its subject in the middle fits best.',
    }),
    pdf: attachment('PDF', FILE_RULES.trendingPdf, { removedAs: 'removePdf', description: 'Optional.' }),
  },
  filesOf: ({ mediaType, mediaPath, mediaName, picture, pdfPath, fileName }) => ({
    trendingMedia: { kind: mediaType, src: mediaPath, name: mediaName, alt: picture?.alt ?? '' },
    pdf: pdfPath ? { kind: 'pdf', src: pdfPath, name: fileName ?? '', alt: '' } : null,
  }),
  read: (id) => call('GET /api/trending-topics/{id}', { params: { id } }),
  send: (id, given) =>
    id
      ? call('PUT /api/trending-topics/{id}', { ...given, params: { id } })
      : call('POST /api/trending-topics', given),
  creating: { ...SAVING, title: 'New Trending Topic', submit: 'Upload Trending Topic' },
  editing: { ...SAVING, title: 'Edit Trending Topic', submit: 'Update Trending Topic' },
  loading: 'Loading...',
  loadFailed: 'Failed to load trending topic',
  Preview,
};

export const page = defineItemPage(TOPIC_SPEC);
