import type { Role } from '@parkota/api-contract';
import { definePage, type Page } from '@parkota/contract';
import { media, Notice } from '@parkota/kit';
import type { ComponentType, ReactNode } from 'react';
import { Navigate } from 'react-router-dom';
import styled from 'styled-components';
import { roleOf } from '../../../session/session';
import { Screen } from '../ui/screen';
import { menuFor } from './menu';
import { RequireLogin } from './require-login';
import { RestoredNotice } from './restored-notice';
import { Sidebar } from './sidebar';

const Frame = styled.div`
  min-height: 100vh;
  min-height: 100dvh;
  main {
    min-width: 0;
  }
  ${media.belowWide} {
    /* Whatever sticks to the foot of the screen stands this far above it. */
    --dock-height: 56px;
    padding-bottom: var(--dock-height);
    :root:has(&) {
      --dock-height: 56px;
    }
  }
  ${media.wide} {
    display: grid;
    grid-template-columns: 232px minmax(0, 1fr);
    background: linear-gradient(90deg, var(--ink) 232px, transparent 0);
    main {
      grid-column: 2;
    }
  }
`;

export interface AdminProps {
  /** The parameters of the route's path. */
  params: Record<string, string>;
  role: Role;
}

interface AdminPageOptions {
  title: string;
  /** Who may open it, besides the owner. */
  roles: Role[];
  /** Rendered only in the browser, and only with a login. */
  Component: ComponentType<AdminProps>;
  /** Its address changes with no call to the shell. It then gets no `params`, and `site.today` may be old. */
  isInstant?: boolean;
}

function Refusal({ title, role }: { title: string; role: Role }): ReactNode {
  const home = menuFor(role)[0]?.path;
  if (home && /^\/admin\/?$/.test(location.pathname)) return <Navigate replace to={home} />;
  return (
    <Screen title={title}>
      <Notice tone="error">Your account is not allowed to open this page.</Notice>
    </Screen>
  );
}

/** A page under /admin: behind the login, and inside the admin's own layout. */
export function defineAdminPage(options: AdminPageOptions): Page<AdminProps['params'] | undefined> {
  const { title, roles, Component, isInstant } = options;
  const placeholder = (
    <main>
      <Screen title={title}>
        <noscript>The admin needs JavaScript.</noscript>
      </Screen>
    </main>
  );
  return definePage<AdminProps['params'] | undefined>({
    load: isInstant ? undefined : ({ params }) => params,
    meta: () => ({ title, description: 'For the staff of this site.' }),
    Component: ({ data: params = {} }) => (
      <Frame>
        <RequireLogin placeholder={placeholder}>
          {(token) => {
            const role = roleOf(token);
            const isAllowed = role === 'owner' || roles.includes(role);
            return (
              <>
                <link rel="manifest" href="/api/app/manifest.json" />
                <Sidebar role={role} />
                <main>
                  <RestoredNotice role={role} />
                  {isAllowed ? (
                    <Component params={params} role={role} />
                  ) : (
                    <Refusal title={title} role={role} />
                  )}
                </main>
              </>
            );
          }}
        </RequireLogin>
      </Frame>
    ),
  });
}
