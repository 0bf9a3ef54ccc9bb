/** `book-now` or `companySize` as words. */
export function inWords(name: string): string {
  const words = name.replace(/[-_]+|([a-z])(?=[A-Z])/g, '$1 ').toLowerCase();
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export const formatNumber = (count: number): string => count.toLocaleString('en-IN');

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${formatNumber(count)} ${count === 1 ? one : many}`;
}
