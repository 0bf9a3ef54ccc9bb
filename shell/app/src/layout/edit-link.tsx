import { hasStaffHint, STAFF_PATH } from '@parkota/api-contract/rules/staff';
import { useHost } from '@parkota/contract/host';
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
  return (
    <Strip aria-label="For staff">
      <a href={`${adminUrl}/admin/pages?path=${encodeURIComponent(path)}`}>Edit this page</a>
    </Strip>
  );
}
