import { useSite } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { Sheet } from '../../shared/form/fields';

const Lines = styled.pre`
  margin: 0;
  padding: 12px 14px;
  border-radius: var(--radius-control);
  background: var(--ink);
  color: #fff;
  font-size: 14px;
  white-space: pre-wrap;
  overflow-wrap: anywhere;
`;

const Links = styled.ul`
  a {
    display: inline-flex;
    align-items: center;
    min-height: 44px;
    font-weight: 600;
  }
`;

const EXAMPLE = 'SITE_URL=https://www.example.com';

export function ServerSettings(): ReactNode {
  return (
    <Sheet as="section" id="server" tabIndex={-1} aria-label="Set on the server">
      <h2>Set on the server</h2>
      <p>
        The site's address, now <b>{useSite().url}</b>, is not changed here. Whoever runs the server puts a
        line like this in its <code>.env</code> file, and starts it again.
      </p>
      <Lines>{EXAMPLE}</Lines>
      <p>These screens are in the menu only while the site has a team of developers, or a problem.</p>
      <Links>
        <li>
          <a href="/admin/server">Backups and the server</a>
        </li>
        <li>
          <a href="/admin/releases">Releases, and a deploy token for a team</a>
        </li>
        <li>
          <a href="/admin/failed-work">Work that has failed</a>
        </li>
      </Links>
    </Sheet>
  );
}
