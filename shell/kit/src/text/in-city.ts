import type { Site } from '@parkota/contract';

/** For a search title: "Ethical Hacking Diploma in Jaipur". A title that names the city already stays as it is. */
export function inCity(title: string, { city, language }: Pick<Site, 'city' | 'language'>): string {
  if (!city || title.toLowerCase().includes(city.toLowerCase())) return title;
  return language === 'hi' ? `${city} में ${title}` : `${title} in ${city}`;
}
