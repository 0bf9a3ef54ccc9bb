/** Of the four fields that nearly every form has. Only code that runs on the server imports them. */
export const HINDI_LABELS = { name: 'पूरा नाम', email: 'ईमेल पता', phone: 'फ़ोन नंबर', message: 'संदेश' };
