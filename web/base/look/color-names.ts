/** The colours that pickers offer. Any other CSS name does as well. */
export const COLOR_NAMES = [
  'red',
  'orange',
  'gold',
  'lime',
  'green',
  'teal',
  'cyan',
  'blue',
  'purple',
  'magenta',
  'pink',
  'gray',
];
