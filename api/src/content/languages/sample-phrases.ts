/** The Hindi that the sample settings and list items come with, by their exact English. A model wrote it. */
export const SAMPLE_PHRASES: Record<string, string> = {
  'Training centre': 'ट्रेनिंग सेंटर',
  'Services office': 'सर्विस ऑफ़िस',
  'Monday to Friday': 'सोमवार से शुक्रवार',
  Saturday: 'शनिवार',
  Sunday: 'रविवार',
  Closed: 'बंद',
  '10:00 AM to 7:00 PM': 'सुबह 10 से शाम 7 बजे तक',
  '10:00 AM to 4:00 PM': 'सुबह 10 से शाम 4 बजे तक',
};
