// What a process has used, from /proc where there is one.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const HAS_PROC = existsSync('/proc/self/stat');
const MS_PER_TICK = 10;

/** What `npm start` and the Docker image set. */
export const AS_STARTED = { MALLOC_ARENA_MAX: '2' };

const ps = (column: string, pid: number) =>
  execFileSync('ps', ['-o', `${column}=`, '-p', String(pid)], { encoding: 'utf8' });

/** User and system time, of all its threads. */
export function cpuMs(pid: number) {
  if (!HAS_PROC) {
    const parts = ps('time', pid).split(':');
    return parts.reduce((seconds, part) => seconds * 60 + Number(part), 0) * 1000;
  }
  const [user, system] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ').slice(11, 13);
  return (Number(user) + Number(system)) * MS_PER_TICK;
}

export function residentMb(pid: number) {
  const kilobytes = HAS_PROC
    ? /VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]
    : ps('rss', pid);
  return Math.round(Number(kilobytes) / 1024);
}

/** The most that it has held since it began. Only Linux tells. */
export function highWaterMb(pid: number) {
  return HAS_PROC
    ? Math.round(Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) / 1024)
    : 0;
}

/** A child shares Node's own code with its parent, so only the rest counts. */
function childMb(pid: string) {
  try {
    return Number(/RssAnon:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) / 1024;
  } catch {
    return 0;
  }
}

/** With the processes that it has started, as for a deployed release or for reading a spreadsheet. */
export function familyResidentMb(pid: number) {
  const children = `/proc/${pid}/task/${pid}/children`;
  if (existsSync(children)) {
    const pids = readFileSync(children, 'utf8').match(/\d+/g) ?? [];
    return Math.round(pids.map(childMb).reduce((sum, megabytes) => sum + megabytes, residentMb(pid)));
  }
  const all = execFileSync('ps', ['-A', '-o', 'pid=,ppid=,rss='], { encoding: 'utf8' }).trim().split('\n');
  const family = all
    .map((line) => line.trim().split(/\s+/).map(Number))
    .filter(([own, parent]) => own === pid || parent === pid);
  return Math.round(family.reduce((sum, [, , kilobytes]) => sum + kilobytes, 0) / 1024);
}
