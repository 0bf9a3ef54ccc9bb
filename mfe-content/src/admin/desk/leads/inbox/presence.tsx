import type { OwnDesk } from '@parkota/api-contract';
import { Checkbox } from '@parkota/kit';
import { useState, type ReactNode } from 'react';
import styled from 'styled-components';
import { call } from '../../../shared/api/call';
import { PushOffer } from '../../../shared/push/push-offer';
import { Switch } from '../../sharing/switch';
import { chime, useNewLeadAlert } from './use-new-lead-alert';

const CHIME_KEY = 'lead-chime';

const Row = styled.div`
  display: flex;
  flex-wrap: wrap;
  gap: 0 24px;
  margin-block: -12px;
`;

/** How this person is at the desk: whether it chimes on this device, and whether they take new leads. */
export function Presence({ own }: { own: OwnDesk | undefined }): ReactNode {
  const [chimes, setChimes] = useState(() => localStorage.getItem(CHIME_KEY) === 'true');
  useNewLeadAlert(chimes);

  function setChime(isOn: boolean): void {
    localStorage.setItem(CHIME_KEY, String(isOn));
    setChimes(isOn);
    if (isOn) chime();
  }
  return (
    <Row>
      <Checkbox label="Chime" checked={chimes} onChange={({ target }) => setChime(target.checked)} />
      {own && (
        <Switch
          label="I am away"
          isOn={own.isAway}
          save={(isAway) => call('PUT /api/desk/away/{id}', { params: { id: own.id }, body: { isAway } })}
        />
      )}
      {own && <PushOffer accountId={own.id} />}
    </Row>
  );
}
