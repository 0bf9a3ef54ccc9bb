import { MB } from './uploads';

/** The last four are for one lead. A merge may leave it with more, and then nothing can be added. */
export const DEAL_LIMITS = {
  companyLength: 200,
  tagLength: 40,
  roleLength: 60,
  tags: 30,
  people: 30,
  attachments: 100,
  attachmentBytes: 25 * MB,
} as const;

export const ATTACHMENT_TOO_LARGE = 'The file is too large: an attachment may be at most 25 MB.';

/** Tags as people type them in one line. */
export const splitTags = (typed: string): string[] =>
  typed
    .split(/[,;\n]/)
    .map((tag) => tag.replace(/\s+/g, ' ').trim())
    .filter(Boolean);

export const nameWithRole = ({ name, role }: { name: string; role: string | null }): string =>
  role ? `${name} (${role})` : name;
