// IndexedDB, for what is too large for local storage: one store of texts by key.
import { type IDBPDatabase, openDB } from "idb";

const STORE = "entries";
let connection: Promise<IDBPDatabase> | undefined;

async function connect(): Promise<IDBPDatabase> {
  const forget = (): void => {
    connection = undefined;
  };
  connection ??= openDB("puzzlestack", 1, {
    upgrade: (made) => void made.createObjectStore(STORE),
    terminated: forget,
  });
  connection.catch(forget);
  return connection;
}

export async function loadAll(): Promise<Map<string, string>> {
  const { store } = (await connect()).transaction(STORE);
  const [keys, texts] = await Promise.all([store.getAllKeys(), store.getAll()]);
  return new Map(keys.map((key, index) => [String(key), texts[index]]));
}

export const load = async (key: string): Promise<string | undefined> => (await connect()).get(STORE, key);

/** Without a text, it deletes the entry. */
export async function store(key: string, text: string | undefined): Promise<void> {
  const database = await connect();
  await (text === undefined ? database.delete(STORE, key) : database.put(STORE, text, key));
}
