import type { Db } from '../../platform/db/schema';
import { takeEnquiries, type Arrival, type Taken } from './take-enquiries';

/** So that a statement which hangs holds up nobody else. */
const LONGEST_WAIT_MS = 25;
const MOST_TOGETHER = 100;

interface Waiting {
  arrival: Arrival;
  resolve: (taken: Taken) => void;
  reject: (error: unknown) => void;
}

/** Postgres's codes for a value or a row that it refuses, as against a database that is away. */
const isRefusal = (error: unknown): boolean =>
  error instanceof Error && 'code' in error && /^(22|23|40|54|P0)...$/.test(String(error.code));

/** One enquiry that is refused must not cost the others theirs, so each is then tried alone. */
async function store(db: Db, group: Waiting[]): Promise<void> {
  try {
    const arrivals = group.map(({ arrival }) => arrival);
    for (const [at, taken] of (await takeEnquiries(db, arrivals)).entries()) group[at]?.resolve(taken);
  } catch (error) {
    if (group.length > 1 && isRefusal(error)) await Promise.all(group.map((one) => store(db, [one])));
    else for (const { reject } of group) reject(error);
  }
}

/** Takes an enquiry at once when all is quiet. Those that arrive while one is being stored go together, in one commit. */
export function createGroupCommit(db: Db): (arrival: Arrival) => Promise<Taken> {
  const waiting: Waiting[] = [];
  let storing = 0;
  let timer: NodeJS.Timeout | undefined;

  async function send(): Promise<void> {
    clearTimeout(timer);
    timer = undefined;
    storing++;
    await store(db, waiting.splice(0));
    if (--storing === 0 && waiting.length > 0) void send();
  }

  return (arrival) =>
    new Promise((resolve, reject) => {
      waiting.push({ arrival, resolve, reject });
      if (storing === 0 || waiting.length >= MOST_TOGETHER) void send();
      else timer ??= setTimeout(() => void send(), LONGEST_WAIT_MS);
    });
}
