import type { Person } from '@parkota/api-contract';
import { Actions, Button, ButtonLink, Icon, Notice } from '@parkota/kit';
import { UserPlus } from 'lucide';
import { useState, type ReactNode } from 'react';
import { call } from '../../shared/api/call';
import { useRead } from '../../shared/api/queries';
import { defineAdminPage } from '../../shared/frame/define-admin';
import { Confirm } from '../../shared/ui/confirm';
import { FormDialog } from '../../shared/ui/form-dialog';
import { Moment } from '../../shared/ui/moment';
import { Screen } from '../../shared/ui/screen';
import { Loaded } from '../../shared/ui/states';
import { Table } from '../../shared/ui/table';
import { AuditLog } from './audit-log';
import { handOver, HandOverField } from './hand-over';
import { PersonDialog } from './person-dialog';
import { ROLES } from './roles';

type Task = { kind: 'edit'; person?: Person } | { kind: 'remove' | 'totp'; person: Person };

function PersonRow({ person, onTask }: { person: Person; onTask: (task: Task) => void }): ReactNode {
  const { username, role, lastLoginAt, totp } = person;
  return (
    <tr>
      <th scope="row">
        {username}
        <small>{person.email}</small>
        {totp && <small>Two-step login is on</small>}
      </th>
      <td>
        {ROLES[role].name}
        <small>{ROLES[role].reach}</small>
      </td>
      <td data-label="Last login">{lastLoginAt ? <Moment at={lastLoginAt} /> : 'Not yet'}</td>
      <td>
        {role === 'owner' ? (
          <ButtonLink $look="outline" href="/admin/account">
            Your account
          </ButtonLink>
        ) : (
          <Actions>
            <Button
              $look="outline"
              aria-label={`Change ${username}`}
              onClick={() => onTask({ kind: 'edit', person })}
            >
              Change
            </Button>
            {totp && (
              <Button
                $look="quiet"
                aria-label={`Turn off two-step login for ${username}`}
                onClick={() => onTask({ kind: 'totp', person })}
              >
                Turn off two-step
              </Button>
            )}
            <Button
              $look="quiet"
              aria-label={`Remove ${username}`}
              onClick={() => onTask({ kind: 'remove', person })}
            >
              Remove
            </Button>
          </Actions>
        )}
      </td>
    </tr>
  );
}

function People(): ReactNode {
  const people = useRead('GET /api/people');
  const [task, setTask] = useState<Task>();
  const [done, setDone] = useState({ count: 0, news: '' });
  const close = (): void => setTask(undefined);

  function announce(news: string): void {
    setDone(({ count }) => ({ count: count + 1, news }));
  }

  async function turnOffTotp({ id, username }: Person): Promise<void> {
    await call('DELETE /api/people/{id}/totp', { params: { id } });
    announce(`${username} can now log in with their password alone.`);
  }

  async function remove(person: Person, takerId?: string): Promise<void> {
    const { id, username } = person;
    await handOver(person, takerId);
    await call('DELETE /api/people/{id}', { params: { id } });
    announce(`${username} was removed.`);
  }

  return (
    <Screen
      title="People"
      lede="Give everyone a login of their own. Counsellors work with leads, and editors with the site's content."
      actions={
        <Button onClick={() => setTask({ kind: 'edit' })}>
          <Icon icon={UserPlus} />
          Add a person
        </Button>
      }
    >
      {done.news && <Notice tone="success">{done.news}</Notice>}
      <Loaded query={people}>
        {(all) => (
          <Table aria-label="People">
            <thead>
              <tr>
                <th>Username</th>
                <th>Role</th>
                <th>Last login</th>
                <th>Actions</th>
              </tr>
            </thead>
            <tbody>
              {all.map((person) => (
                <PersonRow key={person.id} person={person} onTask={setTask} />
              ))}
            </tbody>
          </Table>
        )}
      </Loaded>
      <AuditLog key={done.count} />
      {task?.kind === 'edit' && <PersonDialog person={task.person} onDone={announce} onClose={close} />}
      {task?.kind === 'totp' && (
        <Confirm
          title={`Turn off two-step login for ${task.person.username}?`}
          action="Turn off"
          onConfirm={() => turnOffTotp(task.person)}
          onClose={close}
        >
          Do this if they have lost their phone. They are logged out everywhere, and can turn it on again
          under Account.
        </Confirm>
      )}
      {task?.kind === 'remove' && (
        <FormDialog
          title={`Remove ${task.person.username}?`}
          action="Remove"
          onSubmit={({ takerId }) => remove(task.person, takerId)}
          onClose={close}
        >
          {() => (
            <>
              <p>They are logged out at once. Their notes, posts and wins stay.</p>
              <HandOverField person={task.person} />
            </>
          )}
        </FormDialog>
      )}
    </Screen>
  );
}

export const page = defineAdminPage({ title: 'People', roles: [], Component: People });
