/** The states and union territories, by the code with which a GSTIN begins. */
export const GST_STATES: Record<string, string> = {
  '01': 'Jammu and Kashmir',
  '02': 'Himachal Pradesh',
  '03': 'Punjab',
  '04': 'Chandigarh',
  '05': 'Uttarakhand',
  '06': 'Haryana',
  '07': 'Delhi',
  '08': 'Rajasthan',
  '09': 'Uttar Pradesh',
  '10': 'Bihar',
  '11': 'Sikkim',
  '12': 'Arunachal Pradesh',
  '13': 'Nagaland',
  '14': 'Manipur',
  '15': 'Mizoram',
  '16': 'Tripura',
  '17': 'Meghalaya',
  '18': 'Assam',
  '19': 'West Bengal',
  '20': 'Jharkhand',
  '21': 'Odisha',
  '22': 'Chhattisgarh',
  '23': 'Madhya Pradesh',
  '24': 'Gujarat',
  '26': 'Dadra and Nagar Haveli and Daman and Diu',
  '27': 'Maharashtra',
  '29': 'Karnataka',
  '30': 'Goa',
  '31': 'Lakshadweep',
  '32': 'Kerala',
  '33': 'Tamil Nadu',
  '34': 'Puducherry',
  '35': 'Andaman and Nicobar Islands',
  '36': 'Telangana',
  '37': 'Andhra Pradesh',
  '38': 'Ladakh',
  '97': 'Other Territory',
};

export const stateOfGstin = (gstin: string): string => gstin.slice(0, 2);

/** Luhn's check, in base 36. */
function checkCharacterOf(gstin: string): string {
  const sum = Array.from(gstin.slice(0, 14), (character, place) => {
    const weighted = parseInt(character, 36) * (1 + (place % 2));
    return Math.floor(weighted / 36) + (weighted % 36);
  }).reduce((total, part) => total + part);
  return ((36 - (sum % 36)) % 36).toString(36).toUpperCase();
}

/** What is wrong with a GSTIN that is in capitals and has no spaces. */
export function faultOfGstin(gstin: string): string | undefined {
  if (gstin.length !== 15) return `A GSTIN has 15 characters, and this has ${gstin.length}`;
  if (!/^\d\d[A-Z]{4}[A-Z\d]\d{4}[A-Z][A-Z\d]{3}$/.test(gstin))
    return 'A GSTIN is two digits for the state, the PAN, and three more characters';
  if (!GST_STATES[stateOfGstin(gstin)])
    return `A GSTIN begins with its state's code, and no state has ${stateOfGstin(gstin)}`;
  return gstin.endsWith(checkCharacterOf(gstin))
    ? undefined
    : 'This GSTIN has a typing mistake: its last character does not match the others';
}
