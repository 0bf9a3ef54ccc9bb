import type { Catalogue, ChatOrigin } from '@parkota/api-contract';
import { CODE_CHARACTERS, CODE_LENGTH } from '@parkota/api-contract/rules/chat-code';
import { dropInvisible } from '@parkota/api-contract/rules/enquiry';
import { englishPathOf } from '@parkota/contract/language';
import { z } from 'zod';
import { findDocuments, readCatalogue } from '../../content/documents/find-documents';
import { readDocument } from '../../content/documents/read-documents';
import { readHindiTitles } from '../../content/languages';
import type { Db } from '../../platform/db/schema';
import { itemsNamedIn } from '../items-named';
import { languageOfText } from '../language';
import { oldestKeptDay } from './keep-codes';

type Item = Catalogue['items'][number];

const CODE = new RegExp(
  String.raw`(?<![\p{L}\p{N}])(#?)([${CODE_CHARACTERS}]{${CODE_LENGTH}})(?![\p{L}\p{N}])`,
  'gu',
);

/** What is read of a page that the owner made (mfe-marketing/src/page/form-fields.server.ts). */
const ownPage = z.object({ form: z.object({ about: z.string() }) });

/** A course's own page, or a page whose form is about that course. In any language. */
async function itemOfPage(db: Db, page: string, catalogue: Item[]): Promise<Item | undefined> {
  const [document] = (await findDocuments(db, { path: page.replace(/^\/hi(?=\/)/, ''), bin: false })).items;
  if (!document) return undefined;
  const own = catalogue.find(({ id }) => id === document.id);
  if (own) return own;
  const about = ownPage.safeParse((await readDocument(db, document.id)).data).data?.form.about;
  return catalogue.find(({ id }) => id === about);
}

/** The longest title that stands in a message as a button writes it, and not as the end of some other name. */
function itemInSentence(message: string, titles: [title: string, Item][]): Item | undefined {
  return titles
    .toSorted(([a], [b]) => b.length - a.length)
    .find(([title]) => {
      const at = message.indexOf(title);
      if (at < 0 || /^[\p{L}\p{M}\p{N}]/u.test(message.slice(at + title.length))) return false;
      return !/([\p{L}\p{M}]|\p{Lu}\p{L}* )$/u.test(message.slice(Math.max(at - 40, 0), at));
    })?.[1];
}

/** As a person types it: "soc analyst fees?". Words that fit two courses equally name neither. */
function itemInOwnWords(message: string, catalogue: Item[]): Item | undefined {
  const [named, ...others] = itemsNamedIn(message, catalogue);
  return others.length === 0 ? named : undefined;
}

async function itemInMessage(db: Db, message: string, catalogue: Item[]): Promise<Item | undefined> {
  const hindi = /\p{sc=Deva}/u.test(message)
    ? await readHindiTitles(
        db,
        catalogue.map(({ id }) => id),
      )
    : undefined;
  // A letter with a dot under it has two spellings, and keyboards differ.
  const titles = catalogue.flatMap((item) =>
    [item.name, hindi?.get(item.id)].flatMap((title): [string, Item][] =>
      title ? [[title.normalize(), item]] : [],
    ),
  );
  return itemInSentence(message.normalize(), titles) ?? itemInOwnWords(message, catalogue);
}

/** Where a chat began, by its first message or its code alone. Without a known code, the words may still name a course. */
export async function readChat(db: Db, text: string): Promise<ChatOrigin> {
  const message = dropInvisible(text);
  const found = Array.from(message.toUpperCase().matchAll(CODE), ([, mark, code = '']) => ({ mark, code }));
  const codes = found.map(({ code }) => code);
  const kept =
    codes.length === 0
      ? []
      : await db
          .selectFrom('chatCodes')
          .selectAll()
          .where('code', 'in', codes)
          .where('day', '>=', oldestKeptDay())
          .orderBy('day')
          .execute();
  const [known] = kept.toSorted((a, b) => codes.indexOf(a.code) - codes.indexOf(b.code));
  // Any six such characters are tried. Only those that were plainly meant as a code are told of as an unknown one.
  const meant = found.find(({ mark }) => mark || message.length === CODE_LENGTH);

  const catalogue = await readCatalogue(db, true);
  const item =
    (known && (await itemOfPage(db, known.page, catalogue))) ?? (await itemInMessage(db, message, catalogue));
  const isHindi = englishPathOf(known?.page ?? '') !== undefined || languageOfText(message) === 'hi';
  return {
    code: (known ?? meant)?.code ?? null,
    page: known?.page ?? null,
    source: known?.source ?? null,
    campaign: known?.campaign ?? null,
    interests: item ? [item.slug] : [],
    topic: item?.name ?? null,
    ...(isHindi && { language: 'hi' }),
  };
}
