import { ArrowLink } from '@parkota/kit';
import type { ReactNode } from 'react';
import { useRead } from '../api/queries';

/** Stands on the desk until this person has a device that takes pushes. */
export function PushOffer({ accountId }: { accountId: number }): ReactNode {
  const devices = useRead('GET /api/devices').data?.items;
  if (!devices || devices.some((device) => device.accountId === accountId)) return null;
  return <ArrowLink href="/admin/account">Get pushes</ArrowLink>;
}
