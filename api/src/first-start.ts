import { createOwner, type FirstAccount } from './people/accounts';
import type { Context } from './platform/context';
import { storeSampleItems } from './content/publishing/samples/store-samples';
import { storeSiteSamples } from './content/site/samples/store-samples';

/** Gives an empty database its owner and its sample content: all or nothing. */
export function setUpNewSite({ config, db, storage }: Context): Promise<FirstAccount | undefined> {
  return db.transaction().execute(async (transaction) => {
    if (await transaction.selectFrom('accounts').select('id').executeTakeFirst()) return undefined;
    await storeSiteSamples(transaction);
    await storeSampleItems({ db: transaction, storage });
    return createOwner(transaction, config.admin);
  });
}
