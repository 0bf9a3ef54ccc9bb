export interface MenuLink {
  label: string;
  /** Null for a product that is coming soon. */
  href: string | null;
}

export interface LinkGroup {
  label: string;
  links: MenuLink[];
}

/** What stands round every page, as the owner has it today. */
export interface Frame {
  /** Set when its words are Hindi. */
  language?: 'hi';
  menu: LinkGroup[];
  button: { label: string; href: string } | null;
  footer: (LinkGroup & { isEverywhere?: boolean })[];
  words: { call: string; chat: string; greeting: string; rights: string };
}
