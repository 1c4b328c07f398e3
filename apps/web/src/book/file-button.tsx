import { pictureFormat } from "@puzzlestack/maze";
import type { InputHTMLAttributes, JSX } from "preact";
import { notify } from "../shared/ui/notices.js";
import { bookWorker } from "../shared/workers/book.js";
import { decoder } from "../shared/workers/decoder.js";

/** A file is stored with its plan, again at each change. A cover's picture or a Japanese font may need this much. */
const MOST_BYTES = 10_000_000;

const converter = bookWorker();

export interface Chosen {
  readonly name: string;
  readonly bytes: Uint8Array;
  /** A picture has none. */
  readonly text: string | undefined;
}

async function read(file: File, onChoose: (chosen: Chosen) => void): Promise<void> {
  const { name, size } = file;
  if (size > MOST_BYTES)
    return notify(
      "link",
      `${name} is over ${MOST_BYTES / 1e6} MB, the most that this page takes. The command line takes more.`,
    );
  const buffer = await file.arrayBuffer().catch(() => undefined);
  if (!buffer) return notify("link", `${name} could not be read. Is it a folder?`);
  const { legacyHookDecode } = await import("@exodus/bytes/encoding-lite.js");
  const bytes = new Uint8Array(buffer);
  if (!pictureFormat(bytes)) return onChoose({ name, bytes, text: legacyHookDecode(bytes) });
  await converter
    .call((api) => api.plainPicture(bytes, decoder))
    .then(
      (plain) => onChoose({ name, bytes: plain, text: undefined }),
      ({ message }: Error) => notify("link", `${name}: ${message}`),
    );
}

interface FileButtonProps {
  readonly label: string;
  /** What the input is, where the label does not say. */
  readonly input?: Pick<InputHTMLAttributes<HTMLInputElement>, "id" | "accept" | "aria-invalid" | "aria-describedby">;
  readonly onChoose: (chosen: Chosen) => void;
}

export function FileButton({ label, input: attributes, onChoose }: FileButtonProps): JSX.Element {
  const onChange = async ({ currentTarget: input }: { currentTarget: HTMLInputElement }): Promise<void> => {
    if (input.files?.[0]) await read(input.files[0], onChoose);
    // So that the same file can be chosen again, once it is corrected.
    input.value = "";
  };
  return (
    <label class="button file-button">
      <span>{label}</span>
      <input {...attributes} type="file" class="unseen" onChange={onChange} />
    </label>
  );
}
