/** A library's descriptions come in the reader's language. Users' stay as they wrote them. */
import type { Definition } from '#engine';
import { firstPicture } from '../../base/first-picture.js';
import { loadHelp, type HelpCatalogue } from '../../base/text/help.js';
import { isBuiltInFile } from '../../engine/protocol.js';

let help = $state.raw<HelpCatalogue>();
void firstPicture.then(loadHelp).then((loaded) => (help = loaded));

export function descriptionOf({ description, place }: Pick<Definition, 'description' | 'place'>): string {
  return (place && isBuiltInFile(place.file) ? help?.[description] : undefined) ?? description;
}
