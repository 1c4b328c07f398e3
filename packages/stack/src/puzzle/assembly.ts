// Every runtime has these two, but their types come only with the DOM's.
declare const atob: (base64: string) => string;
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new <Exports>(module: object, imports?: object) => { readonly exports: Exports };
};

/** Starts an inlined kernel. Throws where WebAssembly is missing or forbidden. */
export function instantiate<Exports>(base64: string, imports?: object): Exports {
  const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
  return new WebAssembly.Instance<Exports>(new WebAssembly.Module(bytes), imports).exports;
}

/** Starts a kernel at its first use. It is `undefined` where WebAssembly is missing or forbidden, as under `--jitless`. */
export function whenAvailable<Kernel>(start: () => Kernel): () => Kernel | undefined {
  let kernel: Kernel | undefined;
  let isTried = false;
  return () => {
    if (isTried) return kernel;
    isTried = true;
    try {
      kernel = start();
    } catch {
      // Its plain twin takes over.
    }
    return kernel;
  };
}
