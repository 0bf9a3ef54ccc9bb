import type { ReleaseAction, ReleaseFailure } from '@parkota/api-contract';
import type { Manifest } from '@parkota/contract/release';
import type { Generated, JSONColumnType } from 'kysely';

export interface ReleaseTables {
  releases: {
    section: string;
    version: string;
    manifest: JSONColumnType<Manifest>;
    /** Its `kinds.json`, as text: a JSON column would lose the order of the fields. */
    kinds: Generated<string>;
    /** The size of its archive. */
    bytes: number;
    scriptBytes: number;
    /** Null when it came with Parkota itself, and not from a team. */
    createdBy: string | null;
    /** The token that uploaded it, until that is revoked. */
    tokenId: number | null;
    /** It came with Parkota, from the owner or by a trusted token. */
    isTrusted: Generated<boolean>;
    createdAt: Generated<Date>;
    /** When it was last uploaded, or stopped being live. Pruning counts from here. */
    lastUsedAt: Generated<Date>;
    /** It is its section's build in the Parkota that was started last. */
    isBundled: Generated<boolean>;
    /** When and why it was last rolled back with nobody asking. */
    healedAt: Date | null;
    healedBecause: string | null;
    /** Each public page with the bytes of its own scripts. Null until it is first compared. */
    pageScripts: JSONColumnType<[page: string, bytes: number][] | null, string | undefined>;
    browserFaults: Generated<string[]>;
  };
  /** It has a row once the owner has changed the budget. */
  scriptBudget: { isOnly: Generated<boolean>; kilobytes: number };
  releaseFailures: Omit<ReleaseFailure, 'lastAt'> & {
    section: string;
    version: string;
    lastAt: Generated<Date>;
  };
  liveReleases: {
    section: string;
    version: string;
    /** A team has chosen what is live, so a new bundled build must leave the section alone. */
    deployed: boolean;
  };
  /** Each time that a release was made live. */
  releaseSteps: {
    id: Generated<number>;
    section: string;
    version: string;
    action: ReleaseAction;
    takenBy: string | null;
    takenAt: Generated<Date>;
    /** A rollback went back past it, so no later rollback returns to it. */
    undone: Generated<boolean>;
  };
  /** A staged release's time at one share. At most one has not ended. */
  trials: {
    id: Generated<number>;
    /** After a change of share, the row with which the trial began. */
    firstId: number | null;
    section: string;
    version: string;
    /** The version that was live. */
    against: string;
    share: number;
    startedBy: string;
    startedAt: Generated<Date>;
    endedAt: Date | null;
  };
  deployTokens: {
    id: Generated<number>;
    section: string;
    label: string;
    hash: string;
    createdAt: Generated<Date>;
    lastUsedAt: Date | null;
    isTrusted: Generated<boolean>;
    /** The owner has been told that it is paused. */
    isPauseTold: Generated<boolean>;
    previewOnly: Generated<boolean>;
    expiresAt: Date | null;
  };
  previews: {
    /** Not the release's version, which every page names once it has been live. */
    key: Generated<string>;
    section: string;
    version: string;
    /** Null for the owner's. */
    tokenId: number | null;
    endsAt: Date;
  };
}
