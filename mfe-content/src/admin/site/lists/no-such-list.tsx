import type { ReactNode } from 'react';
import { Screen } from '../../shared/ui/screen';
import { Empty } from '../../shared/ui/states';

export function NoSuchList(): ReactNode {
  return (
    <Screen title="Site content">
      <Empty>
        There is no such list. <a href="/admin/content">See all the lists</a>
      </Empty>
    </Screen>
  );
}
