/** Gives a way to offer a module's functions from a worker, which fetches the module when one is first called. */
export function loadedLater<Module>(fetchModule: () => Promise<Module>) {
  // A failure is reported as the worker's own, so that the page says why and starts another the next time.
  const load = (): Promise<Module> => new Promise((resolve) => fetchModule().then(resolve, reportError));
  return <Given extends unknown[], Answer>(choose: (module: Module) => (...given: Given) => Answer) =>
    async (...given: Given): Promise<Answer> =>
      choose(await load())(...given);
}
