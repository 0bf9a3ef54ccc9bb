/** The phones and emails of leads or enquiries, each once, as `leads.contacts` holds them. */
export function contactsOf(
  ...holders: { phone?: string | null; email?: string | null; otherContacts?: string[] }[]
): string[] {
  const all = holders.flatMap(({ phone, email, otherContacts = [] }) => [phone, email, ...otherContacts]);
  return [...new Set(all.flatMap((contact) => contact?.toLowerCase() ?? []))];
}
