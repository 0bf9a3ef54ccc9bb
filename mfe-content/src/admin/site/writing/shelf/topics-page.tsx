import { WRITERS } from '@parkota/api-contract/rules/publishing';
import { ButtonLink } from '@parkota/kit';
import { defineAdminPage } from '../../../shared/frame/define-admin';
import { Shelves } from './shelves';

export const page = defineAdminPage({
  title: 'Trending topics',
  roles: WRITERS,
  Component: () => (
    <Shelves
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
