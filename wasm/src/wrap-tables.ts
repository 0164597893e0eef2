import type { MainModule } from '#gaslab-module';
import type { Table } from './records.js';
import { parsed, result } from './results.js';
import type { Tables } from './tables.js';

export function wrapTables(module: MainModule): Tables {
  return {
    readTable: (file) => parsed(module.readTable(file)) as Table,
    namedTables: (files) => result(module.namedTables(files)) as string[],
  };
}
