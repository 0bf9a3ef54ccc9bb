import { WRITERS } from '@parkota/api-contract/rules/publishing';
import { ButtonLink } from '@parkota/kit';
import { defineAdminPage } from '../../../shared/frame/define-admin';
import { ItemList } from './item-list';

export const page = defineAdminPage({
  title: 'Trending topics',
  roles: WRITERS,
  Component: () => (
    <ItemList
      kind="trending-topics"
      title="Trending topics"
      sibling={
        <ButtonLink $look="outline" href="/admin/bulletins">
          Bulletins
        </ButtonLink>
      }
    />
  ),
});
