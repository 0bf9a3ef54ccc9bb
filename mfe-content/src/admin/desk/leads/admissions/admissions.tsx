import type { Admission, LeadPage } from '@parkota/api-contract';
import { Actions, Button, Icon, Notice, Stack } from '@parkota/kit';
import { Plus } from 'lucide';
import { useState, type ReactNode } from 'react';
import { call } from '../../../shared/api/call';
import { useRead } from '../../../shared/api/queries';
import { useAction } from '../../../shared/api/use-action';
import { Aside, TextButton } from '../../../shared/ui/parts';
import { Loaded } from '../../../shared/ui/states';
import { POLL_MS } from '../parts';
import { AdmissionCard } from './admission-card';
import { AdmitDialog } from './admit-dialog';

/** Also if the admission has since been cancelled. */
export const wasAdmitted = ({ wins, history }: LeadPage): boolean =>
  wins.length > 0 || history.some(({ kind }) => kind === 'admission');

const activeFirst = (items: Admission[]): Admission[] =>
  ['active', 'cancelled'].flatMap((which) => items.filter(({ status }) => status === which));

function StillAStudent({ lead: { id, status } }: { lead: LeadPage }): ReactNode {
  const { run, isBusy, error } = useAction();
  const close = (): Promise<unknown> =>
    call('PATCH /api/leads/{id}', { params: { id }, body: { status: 'won', basedOn: { status } } });
  return (
    <Stack $gap={8}>
      <Aside>
        This student has enquired again. Once they have their answer, close it with no new admission.
      </Aside>
      <Actions>
        <Button $look="outline" disabled={isBusy} onClick={() => run(close)}>
          Still a student
        </Button>
      </Actions>
      {error && <Notice tone="error">{error.message}</Notice>}
    </Stack>
  );
}

function AdmissionList({ lead }: { lead: LeadPage }): ReactNode {
  const read = { query: { leadId: lead.id }, everyMs: POLL_MS };
  const admissions = useRead('GET /api/admissions', read);
  const claims = useRead('GET /api/payment-claims', read).data?.items ?? [];
  const [isAdmitting, setIsAdmitting] = useState(false);
  const admit = (): void => setIsAdmitting(true);
  return (
    // The panel tells of a lost connection, and what was read stays on show.
    <Loaded query={{ ...admissions, error: admissions.data ? null : admissions.error }}>
      {({ items }) => (
        <div>
          <Stack as="ul" $gap={12} aria-label="Admissions">
            {activeFirst(items).map((admission) => (
              <AdmissionCard
                key={admission.id}
                lead={lead}
                admission={admission}
                claims={claims.filter(({ admissionId }) => admissionId === admission.id)}
                onAdmit={admit}
              />
            ))}
          </Stack>
          {lead.wins.every(({ amount }) => amount !== null) && (
            <TextButton style={{ marginBottom: -8 }} onClick={admit}>
              <Icon icon={Plus} size={18} />
              Add an admission
            </TextButton>
          )}
          {isAdmitting && <AdmitDialog lead={lead} onClose={() => setIsAdmitting(false)} />}
        </div>
      )}
    </Loaded>
  );
}

/** What this person has bought, and how its fees stand. Most leads have never been admitted, and cost no request. */
export function Admissions({ lead }: { lead: LeadPage }): ReactNode {
  const isStudent = lead.wins.length > 0;
  if (!wasAdmitted(lead)) return null;
  return (
    <>
      <AdmissionList lead={lead} />
      {isStudent && lead.status !== 'won' && lead.status !== 'lost' && <StillAStudent lead={lead} />}
    </>
  );
}
