import { WRITERS } from '@parkota/api-contract/rules/publishing';
import { ButtonLink } from '@parkota/kit';
import { defineAdminPage } from '../../../shared/frame/define-admin';
import { Shelves } from './shelves';

export const page = defineAdminPage({
  title: 'Blog',
  roles: WRITERS,
  Component: () => (
    <Shelves
      kind="posts"
      title="Blog"
      sibling={
        <ButtonLink $look="outline" href="/admin/blog/import">
          Import from WordPress
        </ButtonLink>
      }
    />
  ),
});
