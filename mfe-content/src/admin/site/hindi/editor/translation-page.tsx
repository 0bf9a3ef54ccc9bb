import type { TranslatedSubject } from '@parkota/api-contract';
import { Notice } from '@parkota/kit';
import type { ReactNode } from 'react';
import { Navigate } from 'react-router-dom';
import { useRead } from '../../../shared/api/queries';
import { defineAdminPage, type AdminProps } from '../../../shared/frame/define-admin';
import { Screen } from '../../../shared/ui/screen';
import { Loaded } from '../../../shared/ui/states';
import { HINDI_PATH, paramsOf, SUBJECTS, type Named } from '../places';
import { TranslationEditor } from './translation-editor';

/** How soon a colleague's changes, to either language, come into the form. */
const FOLLOW_MS = 10_000;

const KNOWN: TranslatedSubject[] = ['documents', 'lists', 'settings', ...Object.values(SUBJECTS)];

/** Once it is open, the form stays, whatever becomes of a later read. */
function Opened(named: Named): ReactNode {
  const query = useRead('GET /api/languages/{language}/{subject}/{id}', {
    params: paramsOf(named),
    everyMs: FOLLOW_MS,
  });
  if (query.data) return <TranslationEditor loaded={query.data} />;
  return (
    <Screen title="Hindi">
      <Loaded query={query}>{() => null}</Loaded>
    </Screen>
  );
}

function TranslationScreen({ params: { subject: asked, id = '' }, role }: AdminProps): ReactNode {
  const subject = KNOWN.find((one) => one === asked);
  if (!subject) return <Navigate replace to={HINDI_PATH} />;
  if (subject === 'settings' && role !== 'owner') {
    return (
      <Screen title="Hindi">
        <Notice tone="error">Only the owner can change the settings, in any language.</Notice>
      </Screen>
    );
  }
  return <Opened key={`${subject}/${id}`} {...{ subject, id }} />;
}

export const page = defineAdminPage({ title: 'Hindi', roles: ['editor'], Component: TranslationScreen });
