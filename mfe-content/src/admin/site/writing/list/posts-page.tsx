import { WRITERS } from '@parkota/api-contract/rules/publishing';
import { ButtonLink } from '@parkota/kit';
import { defineAdminPage } from '../../../shared/frame/define-admin';
import { ItemList } from './item-list';

export const page = defineAdminPage({
  title: 'Blog',
  roles: WRITERS,
  Component: () => (
    <ItemList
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
