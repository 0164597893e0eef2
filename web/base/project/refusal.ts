/** Why a link, a zip or a file cannot be opened, in words for whoever tried. */
export class Refusal extends Error {}
