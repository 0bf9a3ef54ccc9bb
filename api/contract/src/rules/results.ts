/** With fewer, one enquiry more or less moves a rate by over two points. */
export const FEWEST_FOR_A_RATE = 50;

/** The row that holds a day's least visited names, once there are too many to keep each. */
export const OTHERS = '(others)';
