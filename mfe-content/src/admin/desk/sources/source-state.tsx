import type { Refusals, Source, SourceKind } from '@parkota/api-contract';
import { Notice, Tag } from '@parkota/kit';
import type { ReactNode } from 'react';
import { call } from '../../shared/api/call';
import { useAction } from '../../shared/api/use-action';
import { ALARM, TextButton } from '../../shared/ui/parts';
import { counted } from '../../shared/ui/words';
import { When } from '../leads/when';

const isAfter = (moment: string, ...others: (string | null)[]): boolean =>
  others.every((other) => moment > (other ?? ''));

/** No call has been accepted since the last one was refused. */
const isRefusing = ({ refusals, lastCallAt, lastTestAt }: Source): boolean =>
  refusals !== null && isAfter(refusals.lastAt, lastCallAt, lastTestAt);

const isMissingCalls = ({ lastMissedAt, lastCallAt }: Source): boolean =>
  lastMissedAt !== null && isAfter(lastMissedAt, lastCallAt);

export function StateTag(source: Source): ReactNode {
  const { failing, catchUpProblem, sendProblem, isQuiet, lastLeadAt, lastTestAt } = source;
  const alarm = { background: '#fdebe8', color: ALARM };
  if (isRefusing(source)) return <Tag style={alarm}>Refusing calls</Tag>;
  if (sendProblem) return <Tag style={alarm}>Not sending</Tag>;
  if (failing > 0 || catchUpProblem || isMissingCalls(source)) return <Tag style={alarm}>Needs a look</Tag>;
  if (isQuiet) return <Tag style={alarm}>Gone quiet</Tag>;
  if (lastLeadAt) return <Tag style={{ background: 'var(--mint)', color: 'var(--teal)' }}>Working</Tag>;
  return <Tag>{lastTestAt ? 'Tested' : 'No call yet'}</Tag>;
}

function remedyOf(kind: SourceKind, reason: Refusals['reason']): string {
  if (reason === 'size')
    return 'It was too large. Have the sender send at most 200 leads, and 1 MB, at a time.';
  if (kind === 'google') return 'Its key was wrong. Paste the key into each of your lead forms again.';
  return ['indiamart', 'justdial', 'generic'].includes(kind)
    ? 'Its address was wrong. Give the sender the whole address again.'
    : 'Its signature or verify token was wrong. Copy the app secret from Meta again, and check the verify token there.';
}

function Refused({ source, refusals }: { source: Source; refusals: Refusals }): ReactNode {
  const { run, isBusy, error } = useAction();
  const clear = (): Promise<unknown> =>
    call('DELETE /api/sources/{id}/refusals', { params: { id: source.id } });
  return (
    <Notice tone={isRefusing(source) ? 'error' : 'info'}>
      <p>
        {counted(refusals.count, 'call was', 'calls were')} refused. The latest: <When at={refusals.lastAt} />
        .
      </p>
      <p>
        {remedyOf(source.kind, refusals.reason)}{' '}
        {isRefusing(source)
          ? 'Nothing is kept of a refused call, and it may have come from a stranger.'
          : 'Other calls have been accepted since, so this may be mended already.'}
      </p>
      <TextButton disabled={isBusy} onClick={() => run(clear)}>
        Clear the count
      </TextButton>
      {error && <p>{error.message}</p>}
    </Notice>
  );
}

/** What is wrong with a source, other than the calls that it holds. */
export function Troubles({ source }: { source: Source }): ReactNode {
  const { refusals, isQuiet, catchUpProblem, sendProblem } = source;
  return (
    <>
      {refusals && <Refused source={source} refusals={refusals} />}
      {isMissingCalls(source) ? (
        <Notice tone="error">
          Meta has had leads of which it did not tell this site. They were fetched, but up to 15 minutes late.
          Test the token, and go through the steps below.
        </Notice>
      ) : (
        isQuiet && (
          <Notice tone="error">
            It has not called for much longer than usual. Unless you have paused it, go through the steps
            below, and send a test.
          </Notice>
        )
      )}
      {sendProblem && <Notice tone="error">Its latest message did not go. {sendProblem}</Notice>}
      {catchUpProblem && <Notice tone="error">Missed leads cannot be looked for. {catchUpProblem}</Notice>}
    </>
  );
}
