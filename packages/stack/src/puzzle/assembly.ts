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
