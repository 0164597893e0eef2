import type { DefinitionKind, Project, ProjectInfo } from '#engine';

const defines = ({ definitions }: ProjectInfo, wanted: DefinitionKind, named: string | undefined) =>
  definitions.some(({ kind, name }) => kind === wanted && name === named);

/** Whether the presets of `Mage+Staff vs Ogre` are still there. */
function isMatchup({ definitions }: ProjectInfo, wanted = ''): boolean {
  const presets = definitions.filter(({ kind }) => kind === 'preset');
  const sides = wanted.split(/ vs\.? /);
  return sides.length === 2 && sides.every((side) => presets.some(({ name }) => `${side}+`.startsWith(`${name}+`)));
}

/** `wanted` names a scenario, a match-up, or an ability for its training ground. One that has gone means the default. */
export function chooseScenario(info: ProjectInfo, wanted: string | undefined): string | undefined {
  if (!info.ok) return undefined;
  const isKnown = defines(info, 'scenario', wanted) || defines(info, 'ability', wanted) || isMatchup(info, wanted);
  return isKnown ? wanted : info.scenarios[0];
}

/** Without the training grounds. */
export function writtenScenarios({ definitions }: ProjectInfo): string[] {
  return definitions.filter(({ kind, place }) => kind === 'scenario' && place).map(({ name }) => name);
}

/** Null for a scenario that is written. */
export function trainingGroundOf(project: Project, scenario: string): string | null {
  return writtenScenarios(project.info).includes(scenario) ? null : project.trainingGround(scenario);
}
