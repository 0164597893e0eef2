import type { DefinitionKind, Project, ProjectInfo } from '#engine';

const defines = ({ definitions }: ProjectInfo, wanted: DefinitionKind, named: string | undefined) =>
  definitions.some(({ kind, name }) => kind === wanted && name === named);

/** `wanted` is a scenario's name, or an ability's for its training ground. A name that has gone means the default. */
export function chooseScenario(info: ProjectInfo, wanted: string | undefined): string | undefined {
  if (!info.ok) return undefined;
  return defines(info, 'scenario', wanted) || defines(info, 'ability', wanted) ? wanted : info.scenarios[0];
}

/** Without the training grounds. */
export function writtenScenarios({ definitions }: ProjectInfo): string[] {
  return definitions.filter(({ kind, place }) => kind === 'scenario' && place).map(({ name }) => name);
}

/** Null for a scenario that is written. */
export function trainingGroundOf(project: Project, scenario: string): string | null {
  return writtenScenarios(project.info).includes(scenario) ? null : project.trainingGround(scenario);
}
