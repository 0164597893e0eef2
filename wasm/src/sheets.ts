/** Cards and hero sheets: a kit's words with their numbers worked out. */
export interface Sheets {}
