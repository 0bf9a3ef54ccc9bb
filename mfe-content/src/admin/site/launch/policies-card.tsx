import type { LaunchChecklist } from '@parkota/api-contract';
import { Actions, Button, ButtonLink } from '@parkota/kit';
import { useState, type ReactNode } from 'react';
import styled from 'styled-components';
import { Sheet } from '../../shared/form/fields';
import { ConfirmDialog } from '../pages/confirm-dialog';
import { editPath } from '../pages/status-tags';

const Row = styled(Actions)`
  gap: 4px 8px;
  padding-block: 8px;
  border-top: 1px solid var(--line);
  b {
    flex: 1 1 240px;
    overflow-wrap: anywhere;
  }
`;

/** A policy binds the owner, so it is read whole and confirmed by itself. */
export function PoliciesCard({ policies }: { policies: LaunchChecklist['claims'] }): ReactNode {
  const [openId, setOpenId] = useState<string>();
  const opened = policies.find(({ id }) => id === openId);
  return (
    <Sheet as="section" aria-label="Policies">
      <h2>Policies</h2>
      <p>These bind you once the site is public. Change what you do not mean, and confirm each at its end.</p>
      <ul>
        {policies.map(({ id, title }) => (
          <Row as="li" key={id}>
            <b>{title}</b>
            <Button $look="outline" aria-label={`Read it: ${title}`} onClick={() => setOpenId(id)}>
              Read it
            </Button>
            <ButtonLink $look="quiet" href={editPath(id)} aria-label={`Change: ${title}`}>
              Change
            </ButtonLink>
          </Row>
        ))}
      </ul>
      {opened && <ConfirmDialog id={opened.id} title={opened.title} onClose={() => setOpenId(undefined)} />}
    </Sheet>
  );
}
