import { defineKind } from '@parkota/contract/fields';
import { card, fields } from './fields.server';
import { citrix } from './starting/citrix';
import { development } from './starting/development';
import { ibm } from './starting/ibm';
import { linux } from './starting/linux';
import { microsoft } from './starting/microsoft';
import { networking } from './starting/networking';
import { nicheTechnologies } from './starting/niche-technologies';
import { nonTechnicalManagement } from './starting/non-technical-management';
import { openSourceScripting } from './starting/open-source-scripting';
import { operatingSystems } from './starting/operating-systems';
import { oracle } from './starting/oracle';
import { qualityAssurance } from './starting/quality-assurance';
import { security } from './starting/security';
import { serverAdministration } from './starting/server-administration';
import { specialPrograms } from './starting/special-programs';
import { technicalManagement } from './starting/technical-management';
import { virtualization } from './starting/virtualization';

const BY_PATH = {
  '/oracle-trainings': oracle,
  '/development-training': development,
  '/server-system-administration': serverAdministration,
  '/microsoft-official-curriculum': microsoft,
  '/operating-systems': operatingSystems,
  '/vmware-training': virtualization,
  '/Citrix': citrix,
  '/Security': security,
  '/Networking': networking,
  '/Linux': linux,
  '/QualityA': qualityAssurance,
  '/special-programs': specialPrograms,
  '/open-source-scripting': openSourceScripting,
  '/niche-technologies': nicheTechnologies,
  '/technical-management': technicalManagement,
  '/ibm-training': ibm,
  '/non-technical-management': nonTechnicalManagement,
};

export const kind = defineKind({
  label: 'Training category',
  plural: 'Training categories',
  catalogue: 'Corporate training',
  translated: true,
  fields,
  card,
  claims: ['description', 'lede', 'summary', 'programs', 'approach'],
  documents: Object.entries(BY_PATH).map(([path, data]) => ({
    slug: path.slice(1).toLowerCase(),
    path,
    data,
  })),
});
