import { openDB, type DBSchema, type IDBPDatabase } from 'idb';

export interface Database<Schema extends DBSchema> {
  readonly name: string;
  /** Each takes the database one version on. */
  readonly upgrades: readonly ((database: IDBPDatabase<Schema>) => unknown)[];
}

/** Works on an IndexedDB database, or gives `undefined` where the browser refuses. */
export async function withDatabase<Schema extends DBSchema, Result>(
  { name, upgrades }: Database<Schema>,
  work: (database: IDBPDatabase<Schema>) => Promise<Result>,
): Promise<Result | undefined> {
  let database: IDBPDatabase<Schema> | undefined;
  try {
    database = await openDB<Schema>(name, upgrades.length, {
      upgrade(old, version) {
        for (const upgrade of upgrades.slice(version)) upgrade(old);
      },
    });
    return await work(database);
  } catch {
    return undefined;
  } finally {
    database?.close();
  }
}
