import type { DBSchema, IDBPDatabase } from 'idb';

export interface Database<Schema extends DBSchema> {
  readonly name: string;
  create(empty: IDBPDatabase<Schema>): void;
}

/** Works on an IndexedDB database, or gives `undefined` where the browser refuses. */
export async function withDatabase<Schema extends DBSchema, Result>(
  description: Database<Schema>,
  work: (database: IDBPDatabase<Schema>) => Promise<Result>,
): Promise<Result | undefined> {
  let database: IDBPDatabase<Schema> | undefined;
  try {
    const { openDB } = await import('idb');
    database = await openDB<Schema>(description.name, 1, {
      upgrade: (empty) => description.create(empty),
    });
    return await work(database);
  } catch {
    return undefined;
  } finally {
    database?.close();
  }
}
