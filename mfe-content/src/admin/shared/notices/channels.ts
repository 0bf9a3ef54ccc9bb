import type { ChannelHealth } from '@parkota/api-contract';

export function describeBacklog({ words, failing, state }: ChannelHealth): string {
  return `${failing.toLocaleString('en-IN')} ${failing === 1 ? words.one : words.many} could not be sent${state === 'paused' ? ' yet' : ''}.`;
}
