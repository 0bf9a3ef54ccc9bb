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

/** The admin's forms and logins stand in the site's layout too, and have nothing to edit. */
const STAFF_PAGE = /^\/(blog|bulletin|trending)\/(new|edit|login)\b/;

/** Decides only whether to draw a link. The admin checks the login. */
function mayEdit(): boolean {
  try {
    const claims = localStorage.getItem('blog_jwt')?.split('.')[1] ?? '';
    return window === top && /"role":"(owner|editor)"/.test(atob(claims));
  } catch {
    return false;
  }
}

export function EditLink(): ReactNode {
  const { path } = useHost();
  if (!useHydrated() || STAFF_PAGE.test(path) || !mayEdit()) return null;
  return (
    <Strip aria-label="For staff">
      <a href={`/admin/pages?path=${encodeURIComponent(path)}`}>Edit this page</a>
    </Strip>
  );
}
