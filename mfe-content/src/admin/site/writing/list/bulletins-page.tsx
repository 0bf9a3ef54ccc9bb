import { WRITERS } from '@parkota/api-contract/rules/publishing';
import { ButtonLink } from '@parkota/kit';
import { defineAdminPage } from '../../../shared/frame/define-admin';
import { ItemList } from './item-list';

export const page = defineAdminPage({
  title: 'Bulletins',
  roles: WRITERS,
  Component: () => (
    <ItemList
      kind="bulletins"
      title="Bulletins"
      sibling={
        <ButtonLink $look="outline" href="/admin/bulletins/topics">
          Trending topics
        </ButtonLink>
      }
    />
  ),
});
