// What the company is called and what it sells. The pages about everything else are hidden.
import type { Account, Company, CompanyAnswers } from '@parkota/api-contract';
import { recordAudit } from '../../platform/audit/audit';
import type { Db } from '../../platform/db/schema';
import { write } from '../documents/change-document';
import {
  listDocuments,
  readDocument,
  titleOf,
  toItem,
  type ListedDocument,
} from '../documents/read-documents';
import { changeSettings } from './settings';

const offeringOf = ({ kind }: ListedDocument): string | undefined => kind.offering ?? kind.catalogue;

/** A draft has never been public, and is not made so by a tick. */
async function listOffered(db: Db): Promise<ListedDocument[]> {
  return (await listDocuments(db)).filter(
    (document) => offeringOf(document) && document.status !== 'draft' && !toItem(document).isFixed,
  );
}

export async function isCompanyAnswered(db: Db): Promise<boolean> {
  return (await db.selectFrom('launch').select('isOnly').executeTakeFirst()) !== undefined;
}

export async function readCompany(db: Db): Promise<Company> {
  const documents = await listOffered(db);
  const offerings = [...new Set(documents.flatMap((document) => offeringOf(document) ?? []))].map((name) => ({
    name,
    pages: documents
      .filter((document) => offeringOf(document) === name)
      .map((document) => ({
        id: document.id,
        title: titleOf(document),
        isShown: document.status === 'published',
        isForSale: Boolean(document.kind.catalogue),
      })),
  }));
  const isCatalogue = ({ pages }: Company['offerings'][number]): number =>
    Number(pages.some(({ isForSale }) => isForSale));
  return {
    isAnswered: await isCompanyAnswered(db),
    offerings: offerings.toSorted((a, b) => isCatalogue(b) - isCatalogue(a) || a.name.localeCompare(b.name)),
  };
}

/** Call it inside `changeSite`. A page that has been deleted meanwhile is passed over. */
export async function answerCompany(
  transaction: Db,
  account: Account,
  { name, hide, show }: CompanyAnswers,
): Promise<void> {
  await changeSettings(transaction, account, { name });
  for (const document of await listOffered(transaction)) {
    const isShown = document.status === 'published';
    if (!(isShown ? hide : show).includes(document.id)) continue;
    // Only the status: words that are still a draft stay one.
    await write(transaction, await readDocument(transaction, document.id), {
      status: isShown ? 'hidden' : 'published',
    });
    await recordAudit(transaction, account, isShown ? 'hid-page' : 'published-page', titleOf(document));
  }
  await transaction
    .insertInto('launch')
    .defaultValues()
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}
