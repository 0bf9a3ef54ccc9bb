/** The first two stay within a section, and the others cross to one whose code the browser does not have. */
export const TRIPS = {
  'Home to contact': ['/', '/contact'],
  'Hub to a service': ['/services', '/application-security'],
  'Home to courses': ['/', '/courses'],
  'Home to the hub': ['/', '/services'],
};
