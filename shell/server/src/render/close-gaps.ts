import { syncBuiltinESMExports } from 'node:module';
import type { Socket } from 'node:net';
import os from 'node:os';
import v8 from 'node:v8';

/** Takes away what Node's permission model leaves open, before a release's code is loaded. */
export function closeGaps(pipe: Socket): void {
  const gaps: [owner: object, names: string[]][] = [
    // A signal can end the shell, or open its debugger.
    [process, ['kill', '_kill', '_debugProcess']],
    // Unix sockets. To listen on one makes a file, and a program that listens may trust any caller of the same user.
    [Object.getPrototypeOf(Reflect.get(pipe, '_handle')), ['bind', 'connect']],
    [os, ['setPriority']],
    // V8's logs and Node's traces are files that are written unchecked.
    [v8, ['setFlagsFromString']],
    [process.getBuiltinModule('node:trace_events'), ['createTracing']],
  ];
  for (const [owner, names] of gaps) {
    for (const name of names) {
      Reflect.set(owner, name, () => {
        throw Object.assign(new Error(`A section may not call ${name}.`), { code: 'ERR_ACCESS_DENIED' });
      });
    }
  }
  syncBuiltinESMExports();
}
