/** CSV files, as the engine reads them. */
export interface Tables {}
