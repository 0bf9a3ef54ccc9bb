import type { Measure } from '@parkota/api-contract';
import type { Generated } from 'kysely';

export type Dimension = 'site' | 'page' | 'source' | 'campaign';

export type Counted = 'visitors' | 'server-errors' | 'browser-errors' | Measure;

export interface ResultTables {
  spend: { id: Generated<number>; campaign: string; firstDay: string; lastDay: string; amount: number };
  /** The name is empty for the whole site, and for visits without a campaign. */
  visitCounts: {
    dimension: Dimension;
    day: string;
    name: string;
    visitors: number;
    views: number;
    calls: number;
    chats: number;
    begunAt: Generated<Date>;
  };
  visitSalts: { day: string; salt: Generated<string>; marks: Generated<number> };
  /** Each says that someone has been counted today in one row of `visitCounts` or `releaseCounts`, and not who or in which. */
  visitMarks: { day: string; mark: number };
  releaseCounts: {
    section: string;
    version: string;
    /** 0 for what was counted outside any trial. */
    trialId: number;
    measure: Counted;
    /** A vital has a row for each value, in milliseconds or in thousandths of a shift. For the rest it is 0. */
    value: number;
    count: number;
  };
  /** One row. */
  advertiserSettings: {
    metaDatasetId: string | null;
    metaToken: string | null;
    metaProblem: string | null;
    metaFormsAskSince: Date | null;
    metaChatsAskSince: Date | null;
    googleFormsAskSince: Date | null;
  };
}
