const MEMBER = /\$(?:\{([^}]*)\}|([\p{L}\p{N}_]+))\.([\p{L}\p{N}_]+)/gu;

/** The first `$unit.Attribute` in a condition. */
export function valueReadBy(
  condition: string,
  units: readonly { readonly name: string }[],
  isAttribute: (name: string) => boolean,
): { unit: string; attribute: string } | undefined {
  return Array.from(condition.matchAll(MEMBER), ([, braced, bare, attribute = '']) => ({
    unit: braced ?? bare ?? '',
    attribute,
  })).find(({ unit, attribute }) => units.some(({ name }) => name === unit) && isAttribute(attribute));
}
