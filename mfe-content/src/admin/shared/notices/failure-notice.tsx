import { Notice } from '@parkota/kit';
import type { ReactNode } from 'react';
import { useRead } from '../api/queries';
import { describeBacklog } from './channels';

/** For the owner, on the page that they open every day: a mail that fails cannot say so by mail. */
export function NotificationFailures(): ReactNode {
  const { data = [] } = useRead('GET /api/notifications', { everyMs: 30_000 });
  const failing = data.filter((health) => health.failing > 0);
  if (failing.length === 0) return null;
  return (
    <Notice tone="error">
      {failing.map(({ state, words }) => state === 'paused' && `${words.title} is paused. `)}
      {failing.map(describeBacklog).join(' ')} The enquiries themselves are safe here.{' '}
      <a href="/admin/notifications">See why</a>
    </Notice>
  );
}
