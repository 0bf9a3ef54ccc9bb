import { once } from 'node:events';
import { createServer } from 'node:net';
import { asError } from '@parkota/api-contract/rules/errors';
import { CommandError } from '../command-error';

interface Address {
  port: number;
  host: string;
}

/** Turns the system's refusal to listen into a sentence that names the setting to change. */
export function listenError(error: unknown, { port, host }: Address): unknown {
  const { code } = asError(error);
  if (code === 'EADDRINUSE')
    return new CommandError(`Port ${port} is in use; stop what is using it, or set PORT to another.`);
  if (code === 'EACCES')
    return new CommandError(`This user may not listen on port ${port}; set PORT to one above 1023.`);
  return code
    ? new CommandError(`The setting HOST is ${host}, which is not an address of this machine.`)
    : error;
}

/** Fails before anything has been created or migrated. */
export async function checkPort(address: Address): Promise<void> {
  const probe = createServer();
  try {
    await once(probe.listen(address.port, address.host), 'listening');
    await once(probe.close(), 'close');
  } catch (error) {
    throw listenError(error, address);
  }
}
