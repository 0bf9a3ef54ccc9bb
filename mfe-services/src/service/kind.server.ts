import { defineKind } from '@parkota/contract/fields';
import { applicationSecurity } from '../copy/application-security';
import { breach } from '../copy/breach';
import { cloudSecurity } from '../copy/cloud-security';
import { containerSecurity } from '../copy/container-security';
import { cyberDrill } from '../copy/cyber-drill';
import { cyberRisk } from '../copy/cyber-risk';
import { dataLocalization } from '../copy/data-localization';
import { dataRecovery } from '../copy/data-recovery';
import { forensicAcquisition } from '../copy/forensic-acquisition';
import { forensicAnalysis } from '../copy/forensic-analysis';
import { forensicTraining } from '../copy/forensic-training';
import { iso27001 } from '../copy/iso-27001';
import { networkSecurity } from '../copy/network-security';
import { notifyLabs } from '../copy/notify-labs';
import { pci } from '../copy/pci';
import { readlines } from '../copy/readlines';
import { redteamAssessment } from '../copy/redteam-assessment';
import { response } from '../copy/response';
import { upgradation } from '../copy/upgradation';
import { card, fields } from './fields.server';

/** Category by category, as the hub lists them until the owner reorders them. */
export const SERVICES = [
  applicationSecurity,
  networkSecurity,
  cloudSecurity,
  containerSecurity,
  forensicAcquisition,
  forensicAnalysis,
  dataRecovery,
  forensicTraining,
  upgradation,
  notifyLabs,
  iso27001,
  pci,
  dataLocalization,
  cyberRisk,
  response,
  breach,
  readlines,
  redteamAssessment,
  cyberDrill,
];

export const kind = defineKind({
  label: 'Service',
  plural: 'Services',
  catalogue: 'Services',
  translated: true,
  fields,
  card,
  claims: ['description', 'lede', 'overview', 'benefits', 'scope', 'method', 'youReceive', 'limit'],
  documents: SERVICES,
});
