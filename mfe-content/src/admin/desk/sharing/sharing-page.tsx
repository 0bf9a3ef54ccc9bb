import { Card } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { call } from '../../shared/api/call';
import { useRead } from '../../shared/api/queries';
import { defineAdminPage } from '../../shared/frame/define-admin';
import { Aside } from '../../shared/ui/parts';
import { Screen } from '../../shared/ui/screen';
import { Loaded } from '../../shared/ui/states';
import { HoursForm } from './hours-form';
import { Rules } from './rules';
import { Switch } from './switch';

const PERMISSIONS = [
  ['counsellorsSeeAll', 'Counsellors see every lead, and not only their own'],
  ['counsellorsExport', 'Counsellors can export leads'],
  ['counsellorsSeeAllResults', 'Counsellors see everyone’s results, with visitors and spend'],
  ['editorsSeeResults', 'Editors can see Results'],
] as const;

const Sheet = styled(Card)`
  align-items: stretch;
  max-width: 820px;
  overflow-wrap: anywhere;
`;

function Part({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <Sheet as="section" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </Sheet>
  );
}

function Sharing(): ReactNode {
  const assignment = useRead('GET /api/assignment');
  const desk = useRead('GET /api/desk');
  const staff = useRead('GET /api/leads/assignees').data ?? [];
  return (
    <Screen
      title="Sharing leads"
      lede="Who gets a new lead, how soon it must be answered, and what staff may see."
    >
      <Part title="Rules">
        <Loaded query={assignment}>{({ rules }) => <Rules rules={rules} staff={staff} />}</Loaded>
      </Part>
      <Part title="Who is away">
        <Aside>
          They keep their leads and get no new ones. A counsellor can also say so on their own desk.
        </Aside>
        <div>
          {staff.map(({ id, username, isAway }) => (
            <Switch
              key={id}
              label={`${username} is away`}
              isOn={isAway}
              save={(isOn) => call('PUT /api/desk/away/{id}', { params: { id }, body: { isAway: isOn } })}
            />
          ))}
        </div>
      </Part>
      <Loaded query={desk}>
        {(settings) => (
          <>
            <Part title="Desk hours">
              <HoursForm settings={settings} />
            </Part>
            <Part title="What staff may do">
              <div>
                {PERMISSIONS.map(([name, label]) => (
                  <Switch
                    key={name}
                    label={label}
                    isOn={settings[name]}
                    save={(isOn) => call('PATCH /api/desk', { body: { [name]: isOn } })}
                  />
                ))}
              </div>
              {!settings.counsellorsSeeAll && (
                <Aside>
                  Only you now see Spam and the leads that belong to nobody, so keep a rule for every lead.
                </Aside>
              )}
            </Part>
          </>
        )}
      </Loaded>
    </Screen>
  );
}

export const page = defineAdminPage({ title: 'Sharing leads', roles: [], Component: Sharing });
