/** Why a link, a zip or a file cannot be opened, in words for whoever tried. */
export class Refusal extends Error {}

/** For what the project can do without. */
export function unlessRefused<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}
