import { COVERS_ADVERTISERS } from '@parkota/api-contract/rules/notice';
import type { Site } from '@parkota/contract';
import type { OwnersForm, OwnersNotice } from '@parkota/contract/documents';
import type { DocumentReader } from './document-reader';

function noticeOf({ advertisers, ...words }: OwnersNotice, version: string): Site['formNotice'] {
  if (!advertisers?.trim()) return { ...words, noticeVersion: version };
  return { ...words, notice: `${words.notice} ${advertisers}`, noticeVersion: version + COVERS_ADVERTISERS };
}

/** What the owner has changed of the lead forms. A form that nobody has edited adds nothing to a page's weight. */
export function ownersForms(documents: DocumentReader): Pick<Site, 'forms' | 'formNotice'> {
  const edited = documents.all.filter(
    ({ kind, record, translation }) => kind.role && (record?.data ?? translation),
  );
  const forms = edited.filter(({ kind }) => kind.role === 'form');
  const notice = edited.find(({ kind }) => kind.role === 'notice');
  // Each was checked against its kind's fields when it was saved.
  const read = <Shape>(id: string): Shape => Object(documents.find(id));
  return {
    forms:
      forms.length > 0
        ? Object.fromEntries(forms.map(({ id, slug }) => [slug, read<OwnersForm>(id)]))
        : undefined,
    formNotice:
      notice &&
      noticeOf(read(notice.id), `owner-${(notice.translation ?? notice.record)?.revision?.slice(0, 8)}`),
  };
}
