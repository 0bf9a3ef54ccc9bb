import { hasStaffHint, STAFF_PATH } from '@parkota/api-contract/rules/staff';
import { useHost } from '@parkota/contract/host';
import { englishPathOf } from '@parkota/contract/shell';
import { useHydrated } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';

const Strip = styled.nav`
  background: var(--dune);
  text-align: center;
  a {
    display: inline-block;
    padding: 10px 16px;
    color: var(--ink);
    font-weight: 600;
  }
`;

/** Decides only whether to draw a link. The admin checks the login. */
function mayEdit(adminUrl: string): boolean {
  try {
    if (window !== top) return false;
    if (adminUrl) return hasStaffHint(document.cookie);
    const payload = localStorage.getItem('blog_jwt')?.split('.')[1] ?? '';
    return /"role":"(owner|editor)"/.test(atob(payload));
  } catch {
    return false;
  }
}

export function EditLink(): ReactNode {
  const { path, site } = useHost();
  const { adminUrl = '' } = site;
  // The admin's forms and logins stand in the site's layout too, and have nothing to edit.
  if (!useHydrated() || STAFF_PATH.test(path) || !mayEdit(adminUrl)) return null;
  const english = site.language && englishPathOf(path);
  const query = english ? `${encodeURIComponent(english)}&language=hi` : encodeURIComponent(path);
  return (
    <Strip aria-label="For staff" lang="en">
      <a href={`${adminUrl}/admin/pages?path=${query}`}>Edit this page</a>
    </Strip>
  );
}
