/** A riddle's grade is the hardest reasoning that it needs: from one row, from two, or by supposing. */
export const GRADES = ['gentle', 'tricky', 'fiendish'] as const;
export type Grade = (typeof GRADES)[number];
