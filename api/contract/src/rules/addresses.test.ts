import { expect, test } from '@jest/globals';
import { partsOf, wholeAddress } from './addresses';

const row = (address, parts = {}) => ({ address, city: '', state: '', postcode: '', ...parts });

test.each([
  ['5 Tonk Road, Jaipur, Rajasthan 302015', ['5 Tonk Road', 'Jaipur', 'Rajasthan', '302015']],
  ['5 Tonk Road\nJaipur - 302 015\nRajasthan, India', ['5 Tonk Road', 'Jaipur', 'Rajasthan', '302015']],
  ['5 Tonk Road, Jaipur (Rajasthan) PIN: 302015.', ['5 Tonk Road', 'Jaipur', 'Rajasthan', '302015']],
  ['B-2, Sector 3, Noida, uttar pradesh', ['B-2, Sector 3', 'Noida', 'uttar pradesh', '']],
  ['7 Janpath, New Delhi 110001', ['7 Janpath', 'New Delhi', '', '110001']],
  ['5 टोंक रोड, जयपुर, राजस्थान 302015', ['5 टोंक रोड', 'जयपुर', 'राजस्थान', '302015']],
  ['5 Tonk Road, Jaipur (Raj.) 302015', ['5 Tonk Road', 'Jaipur', 'Rajasthan', '302015']],
  ['5 Tonk Road, Jaipur, Raj.', ['5 Tonk Road', 'Jaipur', 'Rajasthan', '']],
  ['Plot 5, Malviya Nagar 302017', ['Plot 5, Malviya Nagar', '', '', '302017']],
  ['Plot 5, Near Gaurav Mall', ['Plot 5, Near Gaurav Mall', '', '', '']],
  ['Room 4, University of Rajasthan', ['Room 4, University of Rajasthan', '', '', '']],
  ['3 Chaura Rasta', ['3 Chaura Rasta', '', '', '']],
  ['Near the big clock tower', ['Near the big clock tower', '', '', '']],
  ['', ['', '', '', '']],
])('an address in one line is read: %j', (line, [street, city, state, postcode]) => {
  expect(partsOf(row(line))).toEqual({ street, city, state, postcode });
  expect(wholeAddress(row(line))).toBe(line);
});

test.each([
  '5 Tonk Road, Gandhi Nagar',
  '5 Tonk Road, Gandhi Nagar, Jaipur',
  '5 Tonk Road, Gandhi Nagar, Jaipur, Rajasthan 302015',
])('parts that are typed apart stand once: %s', (line) => {
  const parts = { city: 'Jaipur', state: 'Rajasthan', postcode: '302015' };
  expect(wholeAddress(row(line, parts))).toBe('5 Tonk Road, Gandhi Nagar, Jaipur, Rajasthan 302015');
  expect(partsOf(row(line, parts))).toEqual({ street: '5 Tonk Road, Gandhi Nagar', ...parts });
});

test('a road that is named after the city is not the city', () => {
  expect(wholeAddress(row('4 Ajmer Road', { city: 'Ajmer' }))).toBe('4 Ajmer Road, Ajmer');
});

test('Hindi gets the parts that the English line lacks', () => {
  const english = row('5 Tonk Road, Jaipur', { city: 'Jaipur', postcode: '302015' });
  expect(wholeAddress({ ...english, address: '5 टोंक रोड, जयपुर' }, english)).toBe('5 टोंक रोड, जयपुर, 302015');
});
