/** The middle one, or the greater of the middle two.
 * @param {number[]} values */
export const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];
