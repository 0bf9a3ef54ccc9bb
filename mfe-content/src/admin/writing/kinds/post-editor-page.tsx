import type { Post, ProseNode } from '@parkota/api-contract';
import { Notice, TextField } from '@parkota/kit';
import { useEffect, useState, type ReactNode } from 'react';
import { PostBody } from '../../../blog/post-body';
import { asApiError, call } from '../../api/call';
import { Empty } from '../../ui/states';
import { defineEditorPage } from '../editor/define-editor';
import { inputOf, ThumbnailField } from '../editor/fields';
import { ArticlePreview } from '../editor/preview';
import type { FormProps } from '../editor/spec';
import { ContentField } from './content-field';

function Fields({ form }: FormProps<Post>): ReactNode {
  return (
    <>
      <TextField {...inputOf(form, 'title')} label="Title" required />
      <TextField {...inputOf(form, 'author')} label="Author" required />
      <ThumbnailField form={form} label="Thumbnail image" />
      <ContentField form={form} />
    </>
  );
}

/** The API renders it, so a preview cannot differ from the page. */
function RenderedMarkdown({ content }: { content: string }): ReactNode {
  const [outcome, setOutcome] = useState<ProseNode[] | Error>();
  useEffect(() => {
    void call('POST /api/posts/preview', { body: { content } }).catch(asApiError).then(setOutcome);
  }, [content]);
  if (!outcome) return <Empty role="status">Loading...</Empty>;
  return outcome instanceof Error ? (
    <Notice tone="error">{outcome.message}</Notice>
  ) : (
    <PostBody body={outcome} />
  );
}

function Preview({ form }: FormProps<Post>): ReactNode {
  const { content = '', format } = form.values;
  return (
    <ArticlePreview form={form}>
      {format === 'markdown' ? <RenderedMarkdown content={content} /> : <PostBody body={content} />}
    </ArticlePreview>
  );
}

export const page = defineEditorPage<Post>({
  kind: 'posts',
  read: (id) => call('GET /api/posts/{id}', { params: { id } }),
  send: (id, given) =>
    id === undefined
      ? call('POST /api/posts', given)
      : call('PUT /api/posts/{id}', { ...given, params: { id } }),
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
  jsonOf: ({ thumbnail }) => ({ thumbnail }),
  valuesOf: (post) => ({
    title: post?.title ?? '',
    author: post?.author ?? '',
    content: post?.content ?? '',
    format: post?.format ?? 'text',
    thumbnailAlt: post?.picture?.alt ?? '',
  }),
  Fields,
  Preview,
});
