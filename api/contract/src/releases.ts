import { z } from 'zod';
import { requiredText, timestamp } from './common';
import { comparison, figures, trialShare } from './trials';
import { releaseReview, waiver } from './release-checks';

export const releaseVersion = z
  .string()
  .regex(/^[0-9a-f]{16}$/, 'A version is 16 digits and letters, as `parkota releases` lists them');

/** `bundle` is a start of the site that brought a new build along. */
export const releaseAction = z.enum(['bundle', 'deploy', 'promote', 'rollback']);
export type ReleaseAction = z.infer<typeof releaseAction>;

/** One way in which a release has failed. Nothing that a visitor typed is in it. */
export const releaseFailure = z.object({
  /** A browser's report may be forged. */
  place: z.enum(['server', 'browser']),
  /** A path, with the names of its query's parameters but not their values. */
  address: z.string().max(200),
  message: z.string().max(300),
  stack: z.string().max(2000),
  count: z.int().positive(),
  lastAt: timestamp,
});
export type ReleaseFailure = z.infer<typeof releaseFailure>;

export const storedRelease = z.object({
  section: z.string(),
  version: z.string(),
  live: z.boolean(),
  createdAt: timestamp,
  /** An account's name or a deploy token's label. Null for a build that came with Parkota. */
  createdBy: z.string().nullable(),
  /** The last time that it was made live. Null for one that has only been previewed. */
  wentLive: z.object({ action: releaseAction, by: z.string().nullable(), at: timestamp }).nullable(),
  /** Why it can no longer be made live or previewed, if it cannot. */
  retiredBecause: z.string().nullable(),
  /** A rollback would give this one every visitor. During a trial, it is the live one. */
  rollbackTarget: z.boolean(),
  /** The size of its archive, and of all its scripts as a browser downloads them. */
  bytes: z.int(),
  scriptBytes: z.int(),
  /** Whoever opens this path sees the site with this release. Empty while it has no preview. */
  previewPath: z.string(),
  previewEndsAt: timestamp.nullable(),
  /** Set if it came by a token that is not trusted, and could read the admin's login. It is then not promoted. */
  untrustedBecause: z.string().nullable(),
  /** What threw when `parkota deploy` last opened its pages in a browser. It is then not promoted unasked. */
  browserFaults: z.array(z.string()),
  /** From every replica, the newest first: at most 20 of the server's, and 20 of browsers'. */
  failures: z.array(releaseFailure),
  /** Set if Parkota has rolled it back by itself. */
  rolledBack: z.object({ at: timestamp, reason: z.string() }).nullable(),
  /** An upgrade brought it, and a team's older release is live in its place. */
  heldBack: z.boolean(),
  /** The percentage of visitors who get it now. One that has a share and is not live is staged. */
  share: z.int(),
  /** Over all the time that it has been served. */
  ...figures.shape,
  comparison: comparison.nullable(),
});
export type StoredRelease = z.infer<typeof storedRelease>;

export const releaseName = z.object({ section: z.string(), version: z.string() });
export type ReleaseName = z.infer<typeof releaseName>;

export const releasePreview = releaseName.extend({ path: z.string(), endsAt: timestamp });
export type ReleasePreview = z.infer<typeof releasePreview>;

/** A shell serves a release's files only if one of these holds. */
export const releaseState = z.object({ hasBeenLive: z.boolean(), hasPreview: z.boolean() });
export type ReleaseState = z.infer<typeof releaseState>;

/** A shell is about to run an upload's code, to check it. The numbers are its manifest's. */
export const releaseCheck = z.object({
  version: releaseVersion,
  isDryRun: z.boolean(),
  contract: z.int(),
  apiVersion: z.int().optional(),
});
export type ReleaseCheck = z.infer<typeof releaseCheck>;

export const failureReport = releaseFailure.omit({ lastAt: true }).extend({
  ...releaseName.shape,
  /** Its stack passes through the section's own scripts, and not only the shell's. */
  isInSection: z.boolean().optional(),
});
export type FailureReport = z.infer<typeof failureReport>;

/** A shell has seen a release fail twice at an address, and the release `to` answer there. */
export const healRequest = failureReport.extend({ to: releaseVersion });
export type HealRequest = z.infer<typeof healRequest>;

/** `changed` is false when what is live stayed as it was. */
export const releaseOutcome = releaseName.extend({
  review: releaseReview.optional(),
  /** After a rollback: the ids of the documents that this release cannot read. */
  unreadable: z.array(z.string()).optional(),
  changed: z.boolean(),
  previewPath: z.string().optional(),
  /** Set if the release is now staged. */
  share: z.int().optional(),
  /** The version whose trial this has ended, by giving every visitor another. */
  endedTrial: z.string().optional(),
});
export type ReleaseOutcome = z.infer<typeof releaseOutcome>;

export const liveRequest = z.object({
  waive: z.array(waiver).optional(),
  version: releaseVersion,
  action: releaseAction.exclude(['bundle']),
  /** Stages it, in place of making it live. */
  share: trialShare.optional(),
});
export type LiveRequest = z.infer<typeof liveRequest>;

/** What a shell answers to a deploy, a promotion or a rollback. */
export interface DeployAnswer extends Omit<ReleaseOutcome, 'previewPath'> {
  previewUrl?: string;
  /** With a preview: addresses that between them show each of its pages. */
  pages?: string[];
}

/** How a live release is doing in the shell that answers. */
export interface SectionHealth extends ReleaseName {
  isLoaded: boolean;
  faults: number;
  lastFault: { at: string; message: string } | null;
}

export const tokenLabel = requiredText('Label', 60);

export const MOST_TOKEN_DAYS = 3650;

export const deployToken = z.object({
  id: z.int(),
  section: z.string(),
  label: z.string(),
  createdAt: timestamp,
  lastUsedAt: timestamp.nullable(),
  /** The owner accepts that its holder's code may read the admin's login. */
  isTrusted: z.boolean(),
  /** Set while it is refused, because it could reach the login and is not trusted. */
  pausedBecause: z.string().nullable(),
  /** It can upload previews and dry runs, and cannot change what visitors get. */
  previewOnly: z.boolean(),
  /** From then on it is refused, and its previews do not open. */
  expiresAt: timestamp.nullable(),
  isExpired: z.boolean(),
});
export type DeployToken = z.infer<typeof deployToken>;

/** The only answer that ever holds the token itself. */
export const newDeployToken = deployToken.extend({ token: z.string() });
export type NewDeployToken = z.infer<typeof newDeployToken>;
