import type { Post } from '@parkota/api-contract';
import type { ApiError } from '@parkota/api-contract/client';
import { ITEM_FIELDS } from '@parkota/api-contract/rules/item-fields';
import { pageTitle } from '@parkota/api-contract/rules/page-title';
import { slugOf } from '@parkota/api-contract/rules/slugs';
import { useSite } from '@parkota/kit';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { PostBody } from '../../../../blog/post-body';
import { call } from '../../../shared/api/call';
import { queries } from '../../../shared/api/queries';
import { SearchResult } from '../../../shared/editor/search-result';
import { ChoicesField } from '../../../shared/form/choice-fields';
import { useForm } from '../../../shared/form/form-context';
import { MarkdownField } from '../../../shared/form/markdown-field';
import { asText, type FieldProps } from '../../../shared/form/schema';
import { Loaded } from '../../../shared/ui/states';
import { defineItemPage } from '../item-page';
import { thumbnailField, thumbnailOf, type ItemSpec, type PreviewProps } from './item-spec';
import { ArticlePreview } from './previews';

function ContentField({ schema, path }: FieldProps): ReactNode {
  const isPlain = useForm().data.format !== 'markdown';
  const description = isPlain
    ? 'Shown as you type it, with its line breaks. Choose Markdown for headings, links and pictures.'
    : 'The buttons add the marks for you, and Preview shows the result. HTML is shown as text.';
  return <MarkdownField schema={{ ...schema, description }} path={path} isPlain={isPlain} takesPictures />;
}

/** The API renders it, so a preview cannot differ from the page. */
function RenderedMarkdown({ content }: { content: string }): ReactNode {
  const query = useQuery<NonNullable<Post['body']>, ApiError>(
    { queryKey: ['preview', content], queryFn: () => call('POST /api/posts/preview', { body: { content } }) },
    queries,
  );
  return <Loaded query={query}>{(body) => <PostBody body={body} />}</Loaded>;
}

function Preview(props: PreviewProps): ReactNode {
  const { name } = useSite();
  const typed = (field: keyof Post): string => asText(props.data[field]);
  const content = typed('content');
  const firstWords = content.slice(0, 1000).replace(/!\[.*?\]|\]\(.*?\)|\(\/.*?\)|[#*_`>[]/g, '');
  return (
    <>
      <ArticlePreview {...props}>
        {props.data.format === 'markdown' ? (
          <RenderedMarkdown content={content} />
        ) : (
          <PostBody body={content} />
        )}
      </ArticlePreview>
      <SearchResult
        title={pageTitle(typed('searchTitle') || typed('title'), name)}
        description={typed('searchDescription') || firstWords}
        path={props.path ?? `/blog/${slugOf(typed('slug') || typed('title'))}`}
      />
    </>
  );
}

export const POST_SPEC: ItemSpec<Post> = {
  kind: 'posts',
  fields: {
    title: ITEM_FIELDS.title,
    author: ITEM_FIELDS.author,
    thumbnail: thumbnailField('Thumbnail image'),
    format: { ...ITEM_FIELDS.format, Control: ChoicesField },
    content: { ...ITEM_FIELDS.content, Control: ContentField },
    slug: ITEM_FIELDS.slug,
    tags: ITEM_FIELDS.tags,
    searchTitle: ITEM_FIELDS.searchTitle,
    searchDescription: ITEM_FIELDS.searchDescription,
  },
  filesOf: (post) => ({ thumbnail: thumbnailOf(post) }),
  read: (id) => call('GET /api/posts/{id}', { params: { id } }),
  send: (id, given) =>
    id ? call('PUT /api/posts/{id}', { ...given, params: { id } }) : call('POST /api/posts', given),
  creating: {
    title: 'New Blog Post',
    submit: 'Publish Blog Post',
    submitting: 'Publishing...',
    failed: 'Failed to create post',
  },
  editing: {
    title: 'Edit Blog Post',
    submit: 'Save Changes',
    submitting: 'Saving...',
    failed: 'Failed to update post',
  },
  loading: 'Loading post...',
  loadFailed: 'Failed to load post',
  Preview,
};

export const page = defineItemPage(POST_SPEC);
