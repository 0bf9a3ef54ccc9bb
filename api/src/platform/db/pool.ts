import type { FolderLock } from './embedded/folder-lock';

export interface SqlResult {
  rows: unknown[];
  rowCount: number | null;
  command: string;
}

export interface Connection {
  /** Without parameters, `sql` may hold several statements. */
  query(sql: string, params?: readonly unknown[]): Promise<SqlResult>;
  release(): void;
}

/** Who goes first on the embedded database's one connection. A server has enough for all, and ignores it. */
export type Priority = 'urgent' | 'usual' | 'low';

/** As much of `pg.Pool` as is used, so that the embedded database can stand in for it. */
export interface Pool {
  connect(priority?: Priority): Promise<Connection>;
  end(): Promise<void>;
  /** The embedded database's, by which other processes reach the one that has it open. */
  lock?: FolderLock;
}

/** Both databases return `bigint` (so `count(*)`) as a number, and `date` as its text. */
export const TYPE_PARSERS: Record<number, (text: string) => unknown> = { 20: Number, 1082: String };
