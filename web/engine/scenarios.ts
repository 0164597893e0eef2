import type { ProjectInfo } from '#engine';
import type { RunProject } from './worker/run-engine.js';

function canMakeUp(project: RunProject, name: string): boolean {
  try {
    project.trainingGround(name);
    return true;
  } catch {
    return false;
  }
}

/** `wanted` names a scenario, a match-up, or an ability for its training ground. One that has gone means the default. */
export function chooseScenario(project: RunProject, wanted: string | undefined): string | undefined {
  const { ok, scenarios } = project.info;
  if (!ok) return undefined;
  return wanted && (scenarios.includes(wanted) || canMakeUp(project, wanted)) ? wanted : scenarios[0];
}

/** Without the training grounds. */
export function writtenScenarios({ definitions }: ProjectInfo): string[] {
  return definitions.filter(({ kind, place }) => kind === 'scenario' && place).map(({ name }) => name);
}

/** Null for a scenario that is written. */
export function trainingGroundOf(project: RunProject, scenario: string): string | null {
  return writtenScenarios(project.info).includes(scenario) ? null : project.trainingGround(scenario);
}
