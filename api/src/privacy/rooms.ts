import { admissionData } from '../admissions/personal-data';
import { receiptData } from '../admissions/receipts/personal-data';
import { advertisingData, leadData, type PersonalData } from '../leads/personal-data';
import { dealData } from '../desk/deals/personal-data';
import { messageData } from '../messages/personal-data';
import { whatsappData } from '../messages/whatsapp/personal-data';
import { senderData } from '../senders/held-calls';
import { whatsappUpdateData } from '../senders/whatsapp/personal-data';
import { importData } from '../spreadsheets/import/personal-data';
import { bookingData } from '../desk/demos/personal-data';
import { clockData } from '../desk/sharing/late-leads';

/** Erased in this order. A test fails for a table that names a lead or an enquiry, and is in none of them. */
export const PERSONAL_DATA: PersonalData[] = [
  importData,
  senderData,
  whatsappUpdateData,
  clockData,
  bookingData,
  whatsappData,
  messageData,
  receiptData,
  admissionData,
  advertisingData,
  dealData,
  leadData,
];
